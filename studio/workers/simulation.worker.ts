import { answerer, type Order } from "../../engine/simulation/index.ts";

const replyTo = answerer();

// The page hears of an error that is reported, but not of a rejection.
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  replyTo(data)
    .then((reply) => postMessage(reply))
    .catch(reportError);
});
