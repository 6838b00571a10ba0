// A text file as a value, with its BOM and line endings.
import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { firstIndex } from "../binary-search.ts";
import { Change, type Side, type Span } from "../changes/change.ts";
import { declaredEncoding } from "./declared-encoding.ts";
import { codecOf, decodeExactly, encodingByBom, UTF8 } from "./encodings.ts";

const BOM = "\ufeff";
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Whether line endings are CRLF: one answer for the file, or one for each newline. */
type Endings = boolean | readonly boolean[];

/** What a file system holds besides text. */
export type OpaqueKind = "binary" | "link" | "folder";

/** Names content. Two files with one digest have the same bytes. */
export const digestOf = (bytes: Uint8Array): string => hash("sha256", bytes, "base64url").slice(0, 27);

/** `text` as selectors see it: with LF for CRLF. */
export const toLf = (text: string): string => text.replaceAll("\r\n", "\n");

/** How many LF characters a text has. */
export function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** An immutable text file. `text` has LF endings and no BOM; `raw` and `bytes` put both back. Lines count from 0. */
export class Doc {
  readonly text: string;
  readonly bom: boolean;
  readonly crlf: Endings;
  /** Its standard name, in lower case. */
  readonly encoding: string;
  /** Set on an `Opaque`, which is no text. */
  declare readonly kind?: OpaqueKind;
  private lineStarts?: number[];
  private encoded?: Uint8Array;
  private hashed?: string;

  constructor(text: string, bom = false, crlf: Endings = false, encoding = UTF8) {
    this.encoding = encoding;
    this.text = text;
    this.bom = bom;
    this.crlf = crlf;
  }

  /** The document for a file's text as it is on disk. */
  static of(raw: string, encoding = UTF8): Doc {
    const bom = raw.startsWith(BOM);
    const body = bom ? raw.slice(1) : raw;
    if (!body.includes("\r\n")) return new Doc(body, bom, false, encoding);
    const crlf: boolean[] = [];
    for (let at = body.indexOf("\n"); at >= 0; at = body.indexOf("\n", at + 1)) crlf.push(body[at - 1] === "\r");
    return new Doc(toLf(body), bom, crlf.includes(false) ? crlf : true, encoding);
  }

  /** The document for bytes that are known to be in `encoding`. */
  static fromBytes(bytes: Uint8Array, encoding = UTF8): Doc {
    const doc = Doc.of((encoding === UTF8 ? utf8 : codecOf(encoding)).decode(bytes), encoding);
    doc.encoded = bytes;
    return doc;
  }

  /**
   * The document for UTF-8 text, or undefined. Given the label of a `legacy` encoding, other text is UTF-16 if it has
   * that BOM, and else in that encoding. A NUL means that it is no text: UTF-16 without a BOM is often valid UTF-8.
   * Given the file's `path`, an encoding that the text declares comes first.
   */
  static decode(bytes: Uint8Array, legacy?: string, path?: string): Doc | undefined {
    const head = path === undefined ? "" : Buffer.from(bytes.subarray(0, 1000)).toString("latin1");
    const { encoding: declared = UTF8 } = declaredEncoding(path ?? "", head) ?? {};
    const doc = declared === UTF8 ? undefined : Doc.exactly(bytes, declared);
    if (doc) return doc;
    if (isUtf8(bytes)) return bytes.includes(0) ? undefined : Doc.fromBytes(bytes);
    const wide = encodingByBom(bytes);
    if (legacy === undefined || (!wide && bytes.includes(0))) return undefined;
    const encoding = wide ?? new TextDecoder(legacy).encoding;
    return encoding === UTF8 ? undefined : Doc.exactly(bytes, encoding);
  }

  /** The document for bytes in an encoding other than UTF-8, unless they would not be written back as they are. */
  private static exactly(bytes: Uint8Array, encoding: string): Doc | undefined {
    const raw = decodeExactly(bytes, encoding);
    if (raw === undefined || raw.includes("\0")) return undefined;
    const doc = Doc.of(raw, encoding);
    doc.encoded = bytes;
    return doc;
  }

  /** Another text with this one's BOM and encoding, and its line endings as far as the lines stay. */
  withText(text: string): Doc {
    return this.apply(new Change(this.text.length, [{ from: 0, to: this.text.length, insert: text }]));
  }

  get raw(): string {
    const { text, crlf } = this;
    let newline = 0;
    let body = text;
    if (crlf === true) body = text.replaceAll("\n", "\r\n");
    else if (crlf !== false) body = text.replaceAll("\n", () => (crlf[newline++] ? "\r\n" : "\n"));
    return this.bom ? BOM + body : body;
  }

  /** Throws if the encoding lacks a character of the text. */
  get bytes(): Uint8Array {
    this.encoded ??= this.encoding === UTF8 ? Buffer.from(this.raw) : codecOf(this.encoding).encode(this.raw);
    return this.encoded;
  }

  get digest(): string {
    this.hashed ??= digestOf(this.bytes);
    return this.hashed;
  }

  get hasMixedEndings(): boolean {
    return typeof this.crlf !== "boolean";
  }

  /** Whether the last line lacks its newline. */
  get isUnterminated(): boolean {
    return this.text !== "" && !this.text.endsWith("\n");
  }

  get lineCount(): number {
    return this.starts.length - (this.isUnterminated ? 0 : 1);
  }

  private get starts(): number[] {
    if (!this.lineStarts) {
      const { text } = this;
      const starts = [0];
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
      this.lineStarts = starts;
    }
    return this.lineStarts;
  }

  /** The offset at which `line` starts; the text's length past the last line. */
  startOf(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  /** The number of newlines before `offset`. */
  lineAt(offset: number): number {
    const { starts } = this;
    return firstIndex(starts.length, (index) => starts[index] > offset) - 1;
  }

  /** The lines that a span of offsets lies on: at least one. */
  linesAt({ from, to }: Span): Span {
    return { from: this.lineAt(from), to: this.lineAt(Math.max(from, to - 1)) + 1 };
  }

  line(line: number): string {
    const { starts, text } = this;
    return text.slice(starts[line] ?? text.length, (starts[line + 1] ?? text.length + 1) - 1);
  }

  lines(from = 0, to = this.lineCount): string[] {
    const lines: string[] = [];
    for (let line = from; line < to; line++) lines.push(this.line(line));
    return lines;
  }

  /** A line as it is on disk: with its ending and, on the first, the BOM. */
  rawLine(line: number): string {
    const isTerminated = line + 1 < this.starts.length;
    const newline = this.endsInCrlf(line) ? "\r\n" : "\n";
    const ending = isTerminated ? newline : "";
    return (line === 0 && this.bom ? BOM : "") + this.line(line) + ending;
  }

  private endsInCrlf(line: number): boolean {
    const { crlf } = this;
    return typeof crlf === "boolean" ? crlf : (crlf[Math.min(Math.max(line, 0), crlf.length - 1)] ?? false);
  }

  /**
   * New lines take the endings of the lines that they replace, in order. Lines inserted between two others take
   * the ending of the one on the side that they `adjoin`.
   */
  apply(change: Change, adjoin: Side = "right"): Doc {
    const text = change.apply(this.text);
    const { crlf } = this;
    if (typeof crlf === "boolean") return new Doc(text, this.bom, crlf, this.encoding);
    const endings: boolean[] = [];
    let kept = 0;
    for (const { from, to, insert } of change.splices) {
      const first = this.lineAt(from);
      while (kept < first) endings.push(crlf[kept++]);
      kept = this.lineAt(to);
      const last = this.lineAt(Math.max(from, to - 1));
      const takesEndingAbove = adjoin === "left" && from === to && from === this.startOf(first);
      for (let n = 0, added = countNewlines(insert); n < added; n++) {
        endings.push(this.endsInCrlf(takesEndingAbove ? first - 1 : Math.min(first + n, last)));
      }
    }
    while (kept < crlf.length) endings.push(crlf[kept++]);
    return new Doc(text, this.bom, endings, this.encoding);
  }
}
