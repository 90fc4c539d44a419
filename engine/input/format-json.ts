const WIDTH = 120;

/** JSON for people to read and edit: indented, with whatever fits on a line kept on one. */
export function formatJson(value: unknown): string {
  return `${block(value, "", 0)}\n`;
}

function block(value: unknown, indent: string, keyLength: number): string {
  const flat = inlineJson(value);
  if (typeof value !== "object" || value === null) return flat;
  if (indent !== "" && indent.length + keyLength + flat.length < WIDTH) return flat;
  const inner = `${indent}  `;
  const lines = membersOf(value).map(([key, member]) => `\n${inner}${key}${block(member, inner, key.length)}`);
  return Array.isArray(value) ? `[${lines.join(",")}\n${indent}]` : `{${lines.join(",")}\n${indent}}`;
}

export function inlineJson(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = membersOf(value).map(([key, member]) => key + inlineJson(member));
  if (Array.isArray(value)) return `[${members.join(", ")}]`;
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** Each member, after the text of its key. */
function membersOf(value: object): [string, unknown][] {
  if (Array.isArray(value)) return value.map((member) => ["", member]);
  const defined = Object.entries(value).filter(([, member]) => member !== undefined);
  return defined.map(([key, member]) => [`${JSON.stringify(key)}: `, member]);
}
