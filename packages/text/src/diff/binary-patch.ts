// Git's form of a patch for a file that is not UTF-8 text.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const ROW_BYTES = 52;

const objectName = (bytes: Uint8Array | undefined) =>
  bytes ? createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") : "0".repeat(40);

/** A letter for the number of bytes, and then five digits of base 85 for every four. */
function rowOf(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let row = DIGITS[9 + bytes.length];
  for (let at = 0; at < padded.length; at += 4)
    for (let power = 4; power >= 0; power--) row += DIGITS[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85];
  return `${row}\n`;
}

/** The lines that follow the file's `diff --git` header. They give the new bytes whole. */
export function* binaryPatch(before: Uint8Array | undefined, after: Uint8Array | undefined): Generator<string> {
  yield `index ${objectName(before)}..${objectName(after)}\nGIT binary patch\nliteral ${after?.length ?? 0}\n`;
  const packed = deflateSync(after ?? new Uint8Array());
  for (let at = 0; at < packed.length; at += ROW_BYTES) yield rowOf(packed.subarray(at, at + ROW_BYTES));
  yield "\n";
}
