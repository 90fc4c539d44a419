import { parentPort } from "node:worker_threads";
import { answerer, type Order } from "../../simulation/jobs.ts";

const replyTo = answerer();

parentPort?.on("message", (order: Order) => void replyTo(order).then((reply) => parentPort?.postMessage(reply)));
