/**
 * Hands over the text of a paste that `isBlock`, in place of the browser. The field in use is left for that time, as
 * what was typed there would otherwise be applied over the block.
 */
export function takeBlock(
  event: ClipboardEvent,
  isBlock: (text: string) => boolean,
  take: (text: string) => void,
): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (event.defaultPrevented || !isBlock(text)) return;
  event.preventDefault();
  const focused = document.activeElement as HTMLElement | null;
  focused?.blur();
  take(text);
  focused?.focus();
}
