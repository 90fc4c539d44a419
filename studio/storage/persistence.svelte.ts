/** Whether the browser has promised to keep the library. Some browsers put the question to the user. */
export class Persistence {
  /** Absent until the browser has said. */
  granted: boolean | undefined = $state();
  private due = false;

  /** For when the page has loaded: what it saves by itself before then is no reason to ask. */
  async askAtNextSave(): Promise<void> {
    this.due = true;
    const granted = await answer("persisted");
    this.granted ??= granted;
  }

  saving(): void {
    if (this.due && !this.granted) void answer("persist").then((granted) => (this.granted = granted));
    this.due = false;
  }
}

/** A page served over plain HTTP from another host has no `navigator.storage`. */
async function answer(question: "persist" | "persisted"): Promise<boolean> {
  return (await navigator.storage?.[question]().catch(() => false)) ?? false;
}
