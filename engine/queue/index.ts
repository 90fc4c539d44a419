// Importing this loads BullMQ and ioredis, which are optional.
export { Lanes } from "./lanes.ts";
export { Leader } from "./leader.ts";
export { Machine } from "./machine.ts";
export { codeOf } from "./needs.ts";
