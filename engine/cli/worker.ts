import { parentPort } from "node:worker_threads";
import { replyTo, type Job } from "../simulation/jobs.ts";

parentPort?.on("message", (job: Job) => parentPort?.postMessage(replyTo(job)));
