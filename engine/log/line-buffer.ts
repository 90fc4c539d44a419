const [LF, COMMA, ZERO, COLON] = [0x0a, 0x2c, 0x30, 0x3a];
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [0x5b, 0x5d, 0x7b, 0x7d];
/** Room for a 32-bit number and the punctuation that can follow a value. */
const SLACK = 128;
const MOST_WORDS = 10_000;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A value's JSON in UTF-8, to be copied four bytes at a time. */
interface Word {
  readonly length: number;
  readonly quads: readonly number[];
}

/**
 * Writes what `eventLines` does, straight to bytes. Events are small and repeat few words, which makes this three times
 * as fast as `JSON.stringify`, where `play` and `verify` would spend most of their time.
 */
export class LineBuffer {
  size = 0;
  private bytes = new Uint8Array(1 << 16);
  private view = new DataView(this.bytes.buffer);
  private readonly words = new Map<unknown, Word>();

  add(events: readonly object[]): this {
    for (const event of events) {
      this.value(event);
      this.bytes[this.size++] = LF;
    }
    return this;
  }

  /** Each of these two empties the buffer. */
  takeBytes(): Uint8Array {
    return this.take().slice();
  }

  takeText(): string {
    return decoder.decode(this.take());
  }

  private take(): Uint8Array {
    const written = this.bytes.subarray(0, this.size);
    this.size = 0;
    return written;
  }

  private value(value: unknown): void {
    this.reserve(0);
    if (typeof value === "number" && value >= 0 && (value | 0) === value) this.digits(value | 0);
    else if (typeof value !== "object" || value === null) this.word(value);
    else if (Array.isArray(value)) this.list(value);
    else this.object(value as Record<string, unknown>);
  }

  private list(list: readonly unknown[]): void {
    this.bytes[this.size++] = OPEN_BRACKET;
    for (let at = 0; at < list.length; at++) {
      if (at > 0) this.bytes[this.size++] = COMMA;
      this.value(list[at]);
    }
    this.bytes[this.size++] = CLOSE_BRACKET;
  }

  private object(object: Readonly<Record<string, unknown>>): void {
    this.bytes[this.size++] = OPEN_BRACE;
    const start = this.size;
    for (const key in object) {
      const member = object[key];
      if (member === undefined) continue;
      if (this.size > start) this.bytes[this.size++] = COMMA;
      this.word(key);
      this.bytes[this.size++] = COLON;
      this.value(member);
    }
    this.bytes[this.size++] = CLOSE_BRACE;
  }

  private digits(number: number): void {
    const { bytes } = this;
    let end = this.size + 1;
    for (let rest = number; rest >= 10; rest = (rest / 10) | 0) end++;
    for (let at = end - 1, rest = number; at >= this.size; at--, rest = (rest / 10) | 0) bytes[at] = ZERO + (rest % 10);
    this.size = end;
  }

  private word(value: unknown): void {
    const word = this.words.get(value) ?? this.learn(value);
    this.reserve(word.length);
    const { view, size } = this;
    const { quads } = word;
    for (let at = 0; at < quads.length; at++) view.setInt32(size + 4 * at, quads[at]!, true);
    this.size += word.length;
  }

  private learn(value: unknown): Word {
    if (this.words.size >= MOST_WORDS) this.words.clear();
    const json = JSON.stringify(value);
    const padded = new DataView(encoder.encode(`${json}   `).buffer);
    const quads = Array.from({ length: padded.byteLength >> 2 }, (_, at) => padded.getInt32(4 * at, true));
    const word = { length: padded.byteLength - 3, quads };
    this.words.set(value, word);
    return word;
  }

  private reserve(length: number): void {
    if (this.size + length + SLACK <= this.bytes.length) return;
    const grown = new Uint8Array(2 * (this.size + length + SLACK));
    grown.set(this.bytes);
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
  }
}
