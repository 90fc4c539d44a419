import { filter, map, ReplaySubject, takeUntil, type Observable } from "rxjs";
import { z } from "zod";
import { remoteOf } from "../game/remote.ts";
import { FieldError, InputError, quote, under } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { vocabularyOf } from "../log/games.ts";
import { sheetFrom } from "../player/timings.ts";
import { sheetOf } from "../timeline/retime.ts";
import { STUDIO_HOST, STUDIO_PORT } from "./address.ts";
import { Link, type Platform } from "./link.ts";
import { CLIENT_PATH, LIVE_LIMITS } from "./protocol.ts";
import type { StudioLink } from "./types.ts";

const studioOptions = z.strictObject({
  url: z.string().default(`http://${STUDIO_HOST}:${STUDIO_PORT}`),
  name: z.string().min(1).max(LIVE_LIMITS.nameLength).optional(),
  cues: z.unknown().optional(),
});

export function connectOn(platform: Platform, game: object, options: object): StudioLink {
  const remote = remoteOf(game);
  if (!remote) throw new InputError("connectStudio takes what createGame returns.");
  if (remote.steer) throw new InputError("this game is linked to a studio already. Close that link first.");
  const given = validate(studioOptions, options);
  const url = socketUrl(given.url);
  const vocabulary = vocabularyOf(remote.header);
  remote.cues = under(["cues"], () => sheetFrom(given.cues, vocabulary)) ?? remote.cues;
  const name = given.name ?? (platform.defaultName()?.slice(0, LIVE_LIMITS.nameLength) || "Client");
  const link = new Link(remote, platform, url, name);
  const closed = new ReplaySubject<void>();

  // Later, so that a round is on its way to the screen before it is written out.
  let isDue = false;
  (game as { events$: Observable<unknown> }).events$.pipe(takeUntil(closed)).subscribe(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      link.sendNext();
    });
  });

  return {
    timings$: remote.timings$.pipe(
      filter(Boolean),
      map((timings) => ({ cues: sheetOf(timings, vocabulary), overrides: timings.overrides ?? [] })),
      takeUntil(closed),
    ),
    async close() {
      await link.flush();
      link.end();
      closed.next();
    },
  };
}

function socketUrl(address: string): string {
  if (!/^(http|ws)s?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new FieldError(["url"], `must be the address that the studio prints, not ${quote(address)}.`);
  }
  return new URL(`/${CLIENT_PATH}`, address).href.replace(/^http/, "ws");
}
