// What the studio uses of this folder.
export { FEED_PATH, LIVE_TAG, PAGE_PATH } from "./protocol.ts";
export type { FeedInfo, FeedStatus, FromPage, ToPage } from "./protocol.ts";
