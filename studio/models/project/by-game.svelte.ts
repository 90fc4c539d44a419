/** What speaks of one game's events or rules, such as a pattern or a run. Each game has its own, which waits for it. */
export class ByGame<Value> {
  readonly current: Value = $derived.by(() => this.of(this.gameId()));

  private readonly values: Record<string, Value> = Object.create(null) as Record<string, Value>;
  private readonly gameId: () => string;
  private readonly make: () => Value;

  constructor(gameId: () => string, make: () => Value) {
    this.gameId = gameId;
    this.make = make;
  }

  private of(id: string): Value {
    return (this.values[id] ??= this.make());
  }
}
