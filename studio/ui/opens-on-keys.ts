import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** For a list whose every choice starts something. While it is closed, the arrows would choose each entry that they pass. */
export const opensOnKeys: Attachment<HTMLSelectElement> = (select) =>
  on(select, "keydown", (event) => {
    if (!event.key.startsWith("Arrow") || !("showPicker" in select)) return;
    event.preventDefault();
    select.showPicker();
  });
