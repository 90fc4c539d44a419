import { attach, event, field, type Position, type Spin } from "arcana-engine/define";

export const COIN = "COIN";

export const prizesField = field.list(field.object({ value: field.whole({ min: 1 }), weight: field.whole() }), {
  min: 1,
  about: "What a coin may be worth, in bets.",
});

export type Prizes = readonly { readonly value: number; readonly weight: number }[];

export const CoinValued = event("CoinValued", {
  fields: { cell: field.cell(), prize: field.whole() },
  does: [attach("cell", "prize", "prize")],
  says: "the coin on {cell} is worth {prize}",
  cues: [{ effect: "flash", duration: 120 }],
});

/** Gives each coin that has just landed its prize, in credits, and returns those coins. */
export function valueCoins(spin: Spin<{ prizes: Prizes }>): Position[] {
  const landed = spin.board.cellsOf(COIN).filter((cell) => !spin.board.isHeld(cell));
  for (const cell of landed)
    spin.emit(CoinValued, { cell, prize: spin.draws.weighted("coin.prize", spin.config.prizes) * spin.bet });
  return landed;
}
