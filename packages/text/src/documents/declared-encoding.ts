// The encoding that a file names for itself: in Python's `coding:` line, or in an XML declaration.
import { codecOf, UTF8, unencodable } from "./encodings.ts";

const CODING = /^(?:[ \t\f]*(?:#[^\n]*|\r)?\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*([-\w.]+)/;
const XML = /^<\?xml\s[^>]*?encoding\s*=\s*["']([-\w.]+)["']/;
const PYTHON = /\.py[iw]?$/i;

/** Names that the WHATWG standard lacks, or takes for a Windows code page. */
const NAMES: readonly [RegExp, string][] = [
  [/^(utf-?8|u8|cp65001)\b/, UTF8],
  [/^(latin(-?1)?|l1|iso-?8859-?1|iso-latin-1)(?![\d])(-(unix|dos|mac))?$/, "iso-8859-1"],
  [/^(latin-?5|iso-?8859-?9)$/, "iso-8859-9"],
  [/^(tis-?620|iso-?8859-?11)$/, "iso-8859-11"],
  [/^(cp932|shift-?jis)$/, "shift_jis"],
  [/^cp936$/, "gbk"],
  [/^(cp949|euckr)$/, "euc-kr"],
  [/^cp950$/, "big5"],
  [/^eucjp$/, "euc-jp"],
  [/^mac-?roman$/, "macintosh"],
];
/** The bytes of a character, in hexadecimal, for names that the standard reads as a wider encoding. */
const NARROWER: readonly [RegExp, RegExp][] = [
  [/^gb-?2312/, /^(a[13-9]|[b-e].|f[0-7])(a[1-9a-f]|[b-f].)$/],
  [/^euc-?kr$/, /^(a[1-9a-f]|[b-f].){2}$/],
  [/^(shift-?jis|sjis)$/, /^(..|(8[1-489a-f]|9.|e[0-9a])..)$/],
];

/** What a file says of its encoding. */
export interface DeclaredEncoding {
  /** As the file spells it. */
  readonly label: string;
  /** Its standard name. Absent for ASCII, and for one that is not known. */
  readonly encoding?: string;
  /** Whether a reader that goes by the label would get this character back. */
  holds(character: string): boolean;
}

function standardName(label: string): string | undefined {
  const known = NAMES.find(([pattern]) => pattern.test(label))?.[1];
  if (known || label.includes("ascii")) return known;
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** The declaration in a file's first lines, if it has one. With `orDefault`, UTF-8 where it has none. */
export function declaredEncoding(path: string, text: string, { orDefault = false } = {}): DeclaredEncoding | undefined {
  const head = text.slice(0, 1000);
  const isPython = PYTHON.test(path) || /^#!.*python/.test(head);
  const label = (isPython ? CODING : XML).exec(head)?.[1] ?? (orDefault ? UTF8 : undefined);
  const plain = label?.toLowerCase().replaceAll("_", "-");
  // Text in which the declaration can be read is not UTF-16, whatever it says.
  if (!label || !plain || /^utf-?(16|32)/.test(plain)) return undefined;
  const encoding = standardName(plain);
  const [, bytes] = NARROWER.find(([pattern]) => pattern.test(plain)) ?? [];
  const holds = (character: string) =>
    encoding !== undefined &&
    !unencodable(character, encoding) &&
    (!bytes || bytes.test(Buffer.from(codecOf(encoding).encode(character)).toString("hex")));
  return { label, encoding, holds };
}
