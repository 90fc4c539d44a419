import { FILE_LIMITS, InputError, readDocument, type JsonDocument } from "../../engine/input/index.ts";

/** Hands a file to the browser to save. */
export function download(name: string, content: Blob): void {
  // Without a type, a browser may take it for text and add `.txt` to its name.
  const typed = content.type ? content : new Blob([content], { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(typed), download: name });
  link.click();
  // The browser reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A user's title as the stem of a file name that every system takes. */
export function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["replay"];
  return words.join("-").slice(0, 60);
}

/** Asks for files, or for a folder's. Resolves to none if the user cancels. */
export function pickFiles(
  options: { accept?: string; multiple?: boolean; webkitdirectory?: boolean } = {},
): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new InputError(
      "The browser keeps this page from the clipboard. Allow it in the site's settings, and try again.",
    );
  }
}

/** A file of JSON, in any of the forms that the commands read. One byte past the limit is enough to refuse it. */
export async function documentOf(file: File): Promise<JsonDocument> {
  return readDocument(new Uint8Array(await file.slice(0, FILE_LIMITS.documentBytes + 1).arrayBuffer()), file.name);
}
