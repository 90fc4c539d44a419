// What the studio's pages use of this folder.
export { TimelinePlayer } from "./player.ts";
