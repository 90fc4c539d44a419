// What the studio uses of this folder.
export { stressReel } from "./stress-reel.ts";
