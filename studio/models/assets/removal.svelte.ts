interface Keeper<Thing> {
  put(thing: Thing): Promise<void>;
  remove(thing: Thing): Promise<void>;
}

/** Takes things off a shelf, and holds the last so that it can be put back. */
export class Removal<Thing> {
  last: Thing | undefined = $state.raw();
  private readonly keeper: Keeper<Thing>;

  constructor(keeper: Keeper<Thing>) {
    this.keeper = keeper;
  }

  remove(thing: Thing): void {
    this.last = thing;
    void this.keeper.remove(thing);
  }

  undo(): void {
    if (this.last) void this.keeper.put(this.last);
    this.last = undefined;
  }
}
