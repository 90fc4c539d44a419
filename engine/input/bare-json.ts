// JSON without its double quotes, as in {symbols:[{id:WILD}]}. Windows PowerShell strips them from a program's
// arguments, so this is the one form that reaches a command unchanged from every shell.

const WORD = /[^\s{}[\]:,](?:[^{}[\]:,]*[^\s{}[\]:,])?/g;
const NOT_TEXT = /^(?:true|false|null|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
const EMPTY = "~";

/** It holds no quote, and nothing else that a shell reads between single quotes. */
export function bareJson(value: unknown): string {
  return JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) => wordFor(JSON.parse(text) as string));
}

function wordFor(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const word = text.replace(/[^\w .+-]|^ | $|(?<= ) /g, escaped);
  return NOT_TEXT.test(word) ? word.replace(/^./, escaped) : word || EMPTY;
}

/** Puts the quotes back. Text with a quote or a comment of its own is left as it is. */
export function withQuotes(text: string): string {
  if (/["'“”]|\/[/*]/.test(text)) return text;
  return text.replace(WORD, (word) => (NOT_TEXT.test(word) ? word : `"${word === EMPTY ? "" : word}"`));
}
