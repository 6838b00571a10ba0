// Anchors such as `12#AB`: a line's number, and two letters of its hash.
import xxhash from "xxhash-wasm";

const ALPHABET = "ZPMQVRWSNKTXJBYH";
const HASH = `[${ALPHABET}]{2}`;
const ANCHOR = new RegExp(`^\\s*[~+]?(\\d+)#(${HASH})(?::([^\\n]*))?\\s*$`);
const LABEL = new RegExp(`^[ \\t]*[~+]?(\\d+)(?:#(${HASH}))?:([^\\n]*)$`);
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** The hasher's memory never shrinks, so longer lines are fed to it in pieces. */
const PIECE = 1 << 16;

const { h32, create32 } = await xxhash();

function xxh32(text: string, seed: number): number {
  if (text.length <= PIECE) return h32(text, seed);
  const bytes = Buffer.from(text);
  const hasher = create32(seed);
  for (let at = 0; at < bytes.length; at += PIECE) hasher.update(bytes.subarray(at, at + PIECE));
  return hasher.digest();
}

/** The two letters for `text` on the zero-based `line`. */
export function lineHash(line: number, text: string): string {
  const content = text.replaceAll("\r", "").trimEnd();
  const byte = xxh32(content, LETTER_OR_DIGIT.test(content) ? 0 : line + 1) & 0xff;
  return ALPHABET[byte >> 4] + ALPHABET[byte & 15];
}

/** `N#HH` for `text` on the zero-based `line`. */
export const anchorOf = (line: number, text: string): string => `${line + 1}#${lineHash(line, text)}`;

/** An anchor or, without `hash`, a bare number. `line` counts from 0; `text` is what followed a colon. */
export interface Reference {
  readonly line: number;
  readonly hash?: string;
  readonly text?: string;
}

/** Reads an anchor or a bare number. Undefined for any other text. */
export function parseReference(spelled: string): Reference | undefined {
  if (/^\d+$/.test(spelled)) return { line: Number(spelled) - 1 };
  const match = ANCHOR.exec(spelled);
  return match ? { line: Number(match[1]) - 1, hash: match[2], text: match[3] } : undefined;
}

/** The reference in front of a row such as `12#AB:text` or `12:text`. */
export function parseLabel(row: string): Reference | undefined {
  const match = LABEL.exec(row);
  return match ? { line: Number(match[1]) - 1, hash: match[2], text: match[3] } : undefined;
}

/** A reference as a model writes it, without its text. */
export const spellReference = ({ line, hash }: Reference): string => (hash ? `${line + 1}#${hash}` : `${line + 1}`);

/** Whether the text given after an anchor is that line or its start. It may be copied from a word diff. */
export function textAgrees({ text }: Reference, line: string): boolean {
  if (text === undefined) return true;
  const rewritten = text.replace(/\[-.*?-\]/g, "").replace(/\{\+(.*?)\+\}/g, "$1");
  return [text, rewritten].some((given) => line.trim().startsWith(given.trim()));
}
