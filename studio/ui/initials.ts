const lettersOf = (id: string): string[] => [...id.replace(/^T_/, "")];
const headOf = (id: string): string => lettersOf(id).slice(0, 2).join("");

/** Two letters for a symbol: its first two, or its first and last where another symbol starts the same way. */
export function initialsOf(id: string, ids: readonly string[]): string {
  const letters = lettersOf(id);
  const isShared = letters.length > 2 && ids.some((other) => other !== id && headOf(other) === headOf(id));
  return isShared ? `${letters[0]}${letters.at(-1)}` : headOf(id);
}
