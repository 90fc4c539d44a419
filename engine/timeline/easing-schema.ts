import { z } from "zod";
import { EASINGS } from "../declare/easing.ts";
import { choiceFault } from "../input/faults.ts";

export const MOST_OVERSHOOT = 10;

const across = z.number().min(0).max(1);
const up = z.number().min(-MOST_OVERSHOOT).max(MOST_OVERSHOOT);

export const easingSchema = z.union([z.enum(EASINGS), z.tuple([across, up, across, up]).readonly()], {
  error: ({ input }) =>
    typeof input === "string" && !/\d/.test(input)
      ? choiceFault(input, EASINGS)
      : "must be a name, or a list of four numbers such as [0.25, 0.1, 0.25, 1].",
});
