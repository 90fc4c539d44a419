import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import open from "open";
import { InputError } from "../../input/errors.ts";
import { STUDIO_HOST, STUDIO_PORT } from "../../live/address.ts";
import type { AnyHeader } from "../../log/header.ts";
import { formatFragment } from "../../log/link.ts";
import { stemOf } from "../../log/log.ts";
import { checkFitsInMemory } from "../../log/read.ts";
import { LogReader } from "../../log/reader.ts";
import { formatFault } from "../../project/fault.ts";
import type { WatchedProject } from "../../project/watch.ts";
import type { BooksFlags, ConfigFlags } from "../flags.ts";
import { STANDARD } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { isBooks, nameOf } from "../io/input.ts";
import { print } from "../io/output.ts";
import { checkFollowable, followFile, followStream } from "../live/follow.ts";
import { Hub } from "../live/hub.ts";
import { peek } from "../live/peek.ts";
import { loadConfigChange, rerunConfigOf } from "../load/config.ts";
import { loadGame, loadGameAtHand, projectFileOf } from "../load/game.ts";
import { checkPosition, logBytesOf, warnIfCutOff } from "../load/log.ts";
import { parseOrigin } from "../site/loopback.ts";
import { builtPage, studioPage } from "../site/pages.ts";
import { serveStudio, type ServedLog } from "../site/server.ts";
import { writeSite } from "../site/write-site.ts";

interface StudioFlags extends BooksFlags, ConfigFlags {
  readonly port: number;
  readonly open: boolean;
  readonly at?: number;
  readonly out?: string;
  readonly compare?: boolean;
  readonly follow?: boolean;
  readonly allowOrigin?: readonly string[];
}

/** What a file argument comes to: a whole log, or bytes that are still coming. */
interface Source {
  readonly log?: ServedLog;
  follow?(hub: Hub): Promise<void>;
}

/** A pipe that is still open after this long is a program at play. */
const PIPE_MS = 1_000;

export async function run(file: string | undefined, flags: StudioFlags): Promise<void> {
  const { at, out } = flags;
  if (file === undefined && at !== undefined) throw new InputError("--at needs a log to open.");
  if (file === undefined && flags.compare) throw new InputError("--compare needs a log to open.");
  if (!flags.compare && (flags.preset ?? flags.config)) {
    throw new InputError("--preset and --config are for the rerun that --compare shows. Add --compare.");
  }
  if (file === undefined && flags.follow) throw new InputError("--follow needs a file, or - for stdin.");
  if (out !== undefined && flags.allowOrigin)
    throw new InputError("--allow-origin is for a server, and not for --out.");
  const origins = (flags.allowOrigin ?? []).map(parseOrigin);
  const { log, follow } = file === undefined ? {} : await sourceOf(file, flags);
  const fragment = log && formatFragment({ open: log.path, rerun: log.rerun?.path, at });
  if (out !== undefined) return writeSite(out, { fragment, log, project: (await loadGame(flags)).project });

  // A studio that is not built is refused now, and not at the first visit.
  builtPage("index.html");
  const project = await watch(flags.game);
  const hub = new Hub(origins, warn);
  const page = (): string => studioPage(fragment, project?.edition$.value, true);
  const server = await serveStudio(flags.port, page, log, project, hub);
  const { port } = server.address() as AddressInfo;
  const home = `http://${STUDIO_HOST}:${port}/`;
  const address = home + (fragment ?? "");
  await print(`${address}\n`);
  warn(`the studio is running${project ? `, and reloads ${project.file} as you save` : ""}. Ctrl-C stops it.`);
  if (port !== STUDIO_PORT) warn(`on this port, a game links to it with connectStudio(game, { url: "${home}" }).`);
  if (project) tellOfFaults(project);
  if (flags.open) void open(address).catch(() => warn("found no browser to open it in. Open that address in one."));
  await follow?.(hub).catch((error: unknown) => {
    server.close().closeAllConnections();
    hub.close();
    throw error;
  });
}

async function sourceOf(file: string, flags: StudioFlags): Promise<Source> {
  const whole = (["at", "out", "compare"] as const).find((flag) => flags[flag] !== undefined);
  if (flags.follow && whole) throw new InputError(`--${whole} needs a whole log, so it does not go with --follow.`);
  if (flags.follow && file !== STANDARD) {
    checkFollowable(file);
    return { follow: (hub) => followFile(hub, file) };
  }
  const books = await listedBooks(file, flags);
  if (books) return { log: books };
  const all = logBytesOf(file, flags);
  const mayGrow = file === STANDARD && !whole && !flags.follow;
  const { bytes, ended } = mayGrow ? await peek(all, PIPE_MS) : { bytes: all, ended: !flags.follow };
  if (ended) return { log: await checkedLog(file, bytes, flags) };
  return { follow: (hub) => followStream(hub, nameOf(file), bytes) };
}

/** A site holds a log, however many books that is. */
async function listedBooks(file: string, flags: StudioFlags): Promise<ServedLog | undefined> {
  if (flags.out !== undefined || flags.compare || !isBooks(file)) return undefined;
  return (await import("../site/serve-books.ts")).servedBooks(file, flags);
}

/** Reads the log through, so that a fault shows in the terminal, and keeps the very bytes that it checked. */
async function checkedLog(file: string, bytes: AsyncIterable<Uint8Array>, flags: StudioFlags): Promise<ServedLog> {
  let header: AnyHeader | undefined;
  let length = 0;
  const name = nameOf(file);
  const reader = new LogReader(
    { header: (read) => (header = read), turn: (turn) => checkFitsInMemory((length += turn.length)) },
    name,
  );
  const pieces: Uint8Array[] = [];
  for await (const piece of bytes) {
    reader.push(piece);
    pieces.push(piece);
  }
  warnIfCutOff(file, { cutOff: reader.end() });
  checkPosition(file, flags.at, length);
  // The studio names the replay after it. Without `.gz`, no host or writer packs or unpacks it on the way.
  const stem = `logs/${stemOf(basename(name))
    .replace(/[^\w-]+/g, "-")
    .slice(0, 100)}`;
  const log = { path: `${stem}.arcana.jsonl`, pieces };
  if (!flags.compare) return log;
  const game = (await loadGameAtHand(flags)).rulesOf(header!);
  const config = rerunConfigOf(header!, game, await loadConfigChange(flags, game));
  return { ...log, rerun: { path: `${stem}.config.json`, json: JSON.stringify(config) } };
}

async function watch(gameFlag: string | undefined): Promise<WatchedProject | undefined> {
  const file = projectFileOf(gameFlag);
  return file === undefined ? undefined : (await import("../../project/watch.ts")).WatchedProject.start(gameFlag, file);
}

/** For whoever has the terminal in sight, and not the page. */
function tellOfFaults({ edition$ }: WatchedProject): void {
  let told: string | undefined;
  edition$.subscribe(({ fault }) => {
    const text = fault && formatFault(fault);
    if (text !== told) warn(text ?? "mended.");
    told = text;
  });
}
