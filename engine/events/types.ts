import type { Immutable } from "immer";
import type { z } from "zod";
import type { eventSchema } from "./schema.ts";

export type ArcanaEvent = Immutable<z.output<typeof eventSchema>>;
export type EventType = ArcanaEvent["type"];
export type EventOf<Type extends EventType> = Extract<ArcanaEvent, { type: Type }>;

/** A place in the grid. Both count from 0, and row 0 is on top. */
export interface Position {
  readonly col: number;
  readonly row: number;
}

export type CreditsAdded = EventOf<"CreditsAdded">;
export type RoundStarted = EventOf<"RoundStarted">;
export type SpinStarted = EventOf<"SpinStarted">;
export type ReelLanded = EventOf<"ReelLanded">;
export type TarotLanded = EventOf<"TarotLanded">;
export type FeatureTriggered = EventOf<"FeatureTriggered">;
export type TriggerSuppressed = EventOf<"TriggerSuppressed">;
export type TarotRemoved = EventOf<"TarotRemoved">;
export type CellRevealed = EventOf<"CellRevealed">;
export type WildsRolled = EventOf<"WildsRolled">;
export type LowChosen = EventOf<"LowChosen">;
export type BondChosen = EventOf<"BondChosen">;
export type AnchorPlaced = EventOf<"AnchorPlaced">;
export type BoxFormed = EventOf<"BoxFormed">;
export type CellConverted = EventOf<"CellConverted">;
export type MultiplierApplied = EventOf<"MultiplierApplied">;
export type ModeEntered = EventOf<"ModeEntered">;
export type CoverPlaced = EventOf<"CoverPlaced">;
export type CoverRemoved = EventOf<"CoverRemoved">;
export type MysteryChosen = EventOf<"MysteryChosen">;
export type CoverFlipped = EventOf<"CoverFlipped">;
export type ClusterFound = EventOf<"ClusterFound">;
export type SlashesRolled = EventOf<"SlashesRolled">;
export type ClusterSlashed = EventOf<"ClusterSlashed">;
export type ReapAdded = EventOf<"ReapAdded">;
export type CellRefilled = EventOf<"CellRefilled">;
export type GridExpanded = EventOf<"GridExpanded">;
export type LineWon = EventOf<"LineWon">;
export type WaysWon = EventOf<"WaysWon">;
export type SpinSettled = EventOf<"SpinSettled">;
export type ModeExited = EventOf<"ModeExited">;
export type RoundEnded = EventOf<"RoundEnded">;
export type CardAdded = EventOf<"CardAdded">;
export type CardRemoved = EventOf<"CardRemoved">;
export type JokerAdded = EventOf<"JokerAdded">;
export type JokerRemoved = EventOf<"JokerRemoved">;
export type BonusActivated = EventOf<"BonusActivated">;
export type BonusDeactivated = EventOf<"BonusDeactivated">;
export type SpellCast = EventOf<"SpellCast">;
export type JokerTriggered = EventOf<"JokerTriggered">;
export type TagThresholdDiscovered = EventOf<"TagThresholdDiscovered">;
export type SpellTypeDiscovered = EventOf<"SpellTypeDiscovered">;
export type TagPatternDiscovered = EventOf<"TagPatternDiscovered">;
