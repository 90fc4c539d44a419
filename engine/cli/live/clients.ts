import type { WebSocket } from "ws";
import { z } from "zod";
import { InputError, messageOf, within } from "../../input/errors.ts";
import { formatBytes } from "../../input/limits.ts";
import { validate } from "../../input/validate.ts";
import { LIVE_LIMITS, PROTOCOL, type FromPage } from "../../live/protocol.ts";
import { isSameStart } from "../../log/log.ts";
import { readLog } from "../../log/read.ts";
import { Client, tell } from "./client.ts";
import type { Feeds } from "./feeds.ts";

const helloSchema = z.object({
  type: z.literal("hello"),
  protocol: z.int(),
  id: z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, _ or -."),
  name: z.string().min(1).max(LIVE_LIMITS.nameLength),
  header: z.looseObject({}),
});

const laterSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("events"), events: z.array(z.unknown()) }),
  z.object({ type: z.literal("forced"), id: z.string().max(64), refused: z.string().optional() }),
]);

const LONGEST_REFUSAL = 1_000;
const POLICY_VIOLATION = 1008;

/** The server's side of what linked games say. Nothing that they send is trusted. */
export class Clients {
  private readonly byFeed = new Map<string, Client>();
  private readonly feeds: Feeds;
  private readonly warn: (message: string) => void;

  constructor(feeds: Feeds, warn: (message: string) => void) {
    this.feeds = feeds;
    this.warn = warn;
    feeds.forgotten$.subscribe(({ info }) => this.byFeed.delete(info.id));
  }

  serve(socket: WebSocket): void {
    let client: Client | undefined;
    const refuse = (message: string): void => {
      const fault = `${client?.feed.info.name ?? "a client"}: ${message}`;
      this.warn(fault);
      client?.refuse(fault);
      tell(socket, { type: "refused", message });
      socket.removeAllListeners("message").close(POLICY_VIOLATION);
    };
    socket.on("message", (data) => {
      try {
        if (!client) client = this.greet(socket, parsed(String(data)));
        else if (client.isOn(socket)) hear(client, parsed(String(data)));
      } catch (error) {
        refuse(messageOf(error));
      }
    });
    socket.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const isTooLong = code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
      refuse(isTooLong ? `a message may be up to ${formatBytes(LIVE_LIMITS.messageBytes)}.` : message);
    });
    socket.on("close", (code) => client?.isOn(socket) && client.detach(code));
  }

  pass(message: FromPage): void {
    this.byFeed.get(message.feed)?.obey(message);
  }

  private greet(socket: WebSocket, value: unknown): Client {
    const hello = within("hello", () => validate(helloSchema, value));
    if (hello.protocol !== PROTOCOL) {
      throw new InputError(`it speaks protocol ${hello.protocol}, and this studio ${PROTOCOL}. Use the same Arcana.`);
    }
    const { header } = readLog(JSON.stringify(hello.header), "header");
    const id = `client-${hello.id}`;
    const known = this.byFeed.get(id);
    if (known && !isSameStart(known.feed.header, header)) {
      throw new InputError("hello: id: another log has this id.");
    }
    const client = known ?? new Client(this.feeds.start({ id, name: hello.name, kind: "client" }, header));
    this.byFeed.set(id, client);
    client.attach(socket);
    return client;
  }
}

function hear(client: Client, value: unknown): void {
  const message = validate(laterSchema, value);
  if (message.type === "events") client.take(message.events);
  else client.forced({ id: message.id, refused: message.refused?.slice(0, LONGEST_REFUSAL) });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`a message is not valid JSON: ${messageOf(error)}`);
  }
}
