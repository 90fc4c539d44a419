// How a page learns of its project: from a tag in the page, and then from its server.
import { concat, distinctUntilChanged, EMPTY, fromEvent, Observable, of, retry, startWith, switchMap } from "rxjs";
import { sameJson } from "../../../engine/input/index.ts";
import { EDITION_TAG, EDITIONS_PATH, type Edition } from "../../../engine/project/for-studio.ts";

const RETRY_MS = 500;

/** The project as the page was served with it, and as it is after each save. With no project there are none. */
export function pagesEditions(): Observable<Edition> {
  const json = document.querySelector<HTMLMetaElement>(`meta[name="${EDITION_TAG}"]`)?.content;
  if (json === undefined) return EMPTY;
  const first = JSON.parse(json) as Edition;
  if (!first.watched) return of(first);
  // A browser has six connections to a server for all its tabs, so a tab out of sight gives its own up.
  const later$ = fromEvent(document, "visibilitychange").pipe(
    startWith(undefined),
    switchMap(() => (document.hidden ? EMPTY : served$.pipe(retry({ delay: RETRY_MS })))),
  );
  return concat(of(first), later$).pipe(distinctUntilChanged<Edition>(sameJson));
}

/** The server starts with the latest, so nothing is missed while it or the tab is away. */
const served$ = new Observable<Edition>((subscriber) => {
  const source = new EventSource(EDITIONS_PATH);
  source.onmessage = ({ data }: MessageEvent<string>) => subscriber.next(JSON.parse(data) as Edition);
  source.onerror = (event) => subscriber.error(event);
  return () => source.close();
});
