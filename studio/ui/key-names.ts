const NAMES: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Escape: "Esc",
};

/** A key as it is printed. It is given as `KeyboardEvent.key`, after `Mod+` for Ctrl or Cmd. */
export function nameOfKey(key: string): string {
  const [, held] = key.split("Mod+");
  if (held) return `${navigator.userAgent.includes("Mac OS") ? "⌘" : "Ctrl"} ${nameOfKey(held)}`;
  return NAMES[key] ?? (/^[A-Z]$/.test(key) ? `Shift ${key}` : key.length === 1 ? key.toUpperCase() : key);
}
