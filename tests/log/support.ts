import { createGame, presets, type ArcanaEvent, type Log } from "arcana-engine";
import { LogCollector } from "../../engine/log/read.ts";

export const forced = (tarotType: string, ...columns: number[]) => ({ force: { tarots: [{ tarotType, columns }] } });

/** A plain round, credits, a Cups round and a Death round, with text from beyond ASCII in its header. */
export function sampleLog(): Log {
  const game = createGame({ seed: 67890 });
  game.playRound({ force: { tarots: [] } });
  game.addCredits(500);
  game.playRound(forced("T_CUPS", 0, 3));
  game.playRound(forced("T_DEATH", 1, 2));
  const notes = [{ seq: 3, text: 'a "{brace}" \\ and\na ``` fence' }];
  return { header: { ...game.log.header, title: "Café “Mort” – €5", notes }, events: game.log.events };
}

export function wandLog(): Log {
  const { cards, jokers } = presets.wand.wand!;
  const game = createGame({ config: presets.wand, seed: 7, wand: { jokers: [jokers[0]!.id] } });
  for (let copies = 0; copies < 3; copies++) game.addCard(cards[0]!.id);
  game.addJoker(jokers[1]!.id);
  game.playRound(forced("T_PRIESTESS", 0, 1));
  game.removeCard(cards[0]!.id);
  game.playRound(forced("T_LOVERS", 0, 1));
  game.playRound(forced("T_FOOL", 0, 1));
  return game.log;
}

export function readInPieces(bytes: Uint8Array, size: number): Log {
  const collector = new LogCollector();
  for (let at = 0; at < bytes.length; at += size) collector.push(bytes.subarray(at, at + size));
  return collector.end();
}

/** The log with the first event of a type changed, and that event's `seq`. */
export function withChanged(log: Log, type: string, change: object): [Log, number] {
  const { seq } = log.events.find((event) => event.type === type)!;
  return [{ ...log, events: log.events.with(seq - 1, { ...log.events[seq - 1], ...change } as ArcanaEvent) }, seq];
}
