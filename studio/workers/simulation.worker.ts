import { replyTo, type Job } from "../../engine/simulation/jobs.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(replyTo(data)));
