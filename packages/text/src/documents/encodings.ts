// Text in encodings other than UTF-8, by the WHATWG standard. The library is loaded on first use.
import { createRequire } from "node:module";
import type * as MultiByte from "@exodus/bytes/multi-byte.js";
import type * as SingleByte from "@exodus/bytes/single-byte.js";
import type * as Utf16 from "@exodus/bytes/utf16.js";

/** The encoding of every file that has no other. */
export const UTF8 = "utf-8";
/** What text that is not UTF-8 is taken to be when nobody has said. Every byte is a character in it. */
export const ASSUMED_ENCODING = "windows-1252";
const MULTI_BYTE = ["gbk", "gb18030", "big5", "euc-jp", "iso-2022-jp", "shift_jis", "euc-kr"];

/** Both directions throw on what the encoding does not have. A BOM is a character like any other. */
interface Codec {
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
}

const codecs = new Map<string, Codec>();
const library = (name: string) => createRequire(import.meta.url)(`@exodus/bytes/${name}.js`);

function load(encoding: string): Codec {
  if (encoding.startsWith("utf-16")) {
    const { utf16fromString, utf16toString }: typeof Utf16 = library("utf16");
    const format = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
    return {
      decode: (bytes) => utf16toString(bytes, format),
      encode: (text) => utf16fromString(text, format as "uint8-le"),
    };
  }
  if (MULTI_BYTE.includes(encoding)) {
    const { createMultibyteDecoder, createMultibyteEncoder }: typeof MultiByte = library("multi-byte");
    return { decode: (bytes) => createMultibyteDecoder(encoding)(bytes), encode: createMultibyteEncoder(encoding) };
  }
  const { createSinglebyteDecoder, createSinglebyteEncoder }: typeof SingleByte = library("single-byte");
  return { decode: createSinglebyteDecoder(encoding), encode: createSinglebyteEncoder(encoding) };
}

/** The codec for an encoding's standard name. */
export function codecOf(encoding: string): Codec {
  const codec = codecs.get(encoding) ?? load(encoding);
  codecs.set(encoding, codec);
  return codec;
}

/** The encoding that a UTF-16 BOM names, if the bytes start with one. */
export function encodingByBom([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return undefined;
}

/** The text of some bytes, unless writing it back would give other bytes. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  const { decode, encode } = codecOf(encoding);
  try {
    const text = decode(bytes);
    return Buffer.compare(encode(text), bytes) === 0 ? text : undefined;
  } catch {
    return undefined;
  }
}

/** The first character of `text` that would not be read back from a file in this encoding. */
export function unencodable(text: string, encoding: string): string | undefined {
  if (encoding.startsWith("utf-")) return undefined;
  const { decode, encode } = codecOf(encoding);
  return [...new Set(text.match(/\P{ASCII}/gu))].find((char) => {
    try {
      return decode(encode(char)) !== char;
    } catch {
      return true;
    }
  });
}
