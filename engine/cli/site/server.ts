import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import sirv from "sirv";
import { InputError, messageOf } from "../../input/errors.ts";
import { STUDIO_HOST as HOST } from "../../live/address.ts";
import { CUES_PATH } from "../../project/listing.ts";
import type { WatchedProject } from "../../project/watch.ts";
import type { StakeFile } from "../../stake/files.ts";
import type { Hub } from "../live/hub.ts";
import { isToLoopback } from "./loopback.ts";
import { POLICY, STUDIO_FOLDER } from "./pages.ts";
import { changeSheet } from "./serve-cues.ts";
import { serveProject } from "./serve-project.ts";

const HEADERS = {
  "Content-Security-Policy": `${POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

/** This worker alone may compile WebAssembly, for the checksum of a zstd file. */
const BOOKS_WORKER = /^\/assets\/books\.worker-[\w-]+\.js$/;
const BOOKS_POLICY = POLICY.replace("script-src 'self'", "$& 'wasm-unsafe-eval'");

/** The one log that a server gives out. */
export interface ServedLog {
  /** Relative to the studio's address, and fit for a URL. */
  readonly path: string;
  readonly pieces: readonly Uint8Array[];
  /** For an export of books, its files by their paths. They are read as they are asked for. */
  readonly beside?: ReadonlyMap<string, Pick<StakeFile, "bytes">>;
  /** The config for its rerun, where it is to be shown beside that. */
  readonly rerun?: { readonly path: string; readonly json: string };
}

/** Serves the built studio's files, its page, one log, one project and the live feeds, on loopback alone. */
export async function serveStudio(
  port: number,
  page: () => string,
  log?: ServedLog,
  project?: WatchedProject,
  hub?: Hub,
): Promise<Server> {
  // `dev` looks files up as they are asked for, so that a rebuild needs no restart.
  const files = sirv(STUDIO_FOLDER, { dev: true, etag: true, extensions: [] });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (!isToLoopback(request)) return reply(response, 403, "This server answers only on loopback.");
    const [path] = request.url!.split("?");
    if (BOOKS_WORKER.test(path!)) response.setHeader("Content-Security-Policy", BOOKS_POLICY);
    if (project && path!.startsWith(`/${CUES_PATH}`) && (request.method === "PUT" || request.method === "DELETE")) {
      const { status, text } = await changeSheet(project, path!.slice(CUES_PATH.length + 1), request);
      return reply(response, status, text);
    }
    if (request.method !== "GET" && request.method !== "HEAD") return reply(response, 405, "It only serves files.");
    if (path === "/" || path === "/index.html") {
      response.setHeader("Content-Type", "text/html; charset=utf-8").end(page());
    } else if (log && path === `/${log.path}`) {
      response.setHeader("Content-Type", "application/octet-stream");
      response.setHeader(
        "Content-Length",
        log.pieces.reduce((size, piece) => size + piece.length, 0),
      );
      await pipeline(log.pieces, response);
    } else if (log?.beside?.has(path!.slice(1))) {
      response.setHeader("Content-Type", "application/octet-stream");
      await pipeline(log.beside.get(path!.slice(1))!.bytes(), response);
    } else if (log?.rerun && path === `/${log.rerun.path}`) {
      response.setHeader("Content-Type", "application/json").end(log.rerun.json);
    } else if (hub?.serves(path!)) {
      hub.answer(request, response);
    } else if (!project || !(await serveProject(project, path!.slice(1), response))) {
      files(request, response, () => reply(response, 404, "Not found."));
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (!response.headersSent && !response.destroyed) reply(response, 500, messageOf(error));
    });
  });
  if (hub) server.on("upgrade", (request, socket, head) => hub.admit(request, socket, head));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") {
      throw new InputError(`cannot serve on port ${port}: ${messageOf(error)}. Choose another with --port.`);
    }
    throw new InputError(
      `port ${port} is taken. If a studio is running there, use it at http://${HOST}:${port}/ or stop it. ` +
        "Otherwise choose another port with --port; the browser keeps a separate library for each.",
    );
  }
  return server;
}

function reply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${text}\n`);
}
