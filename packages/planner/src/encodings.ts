// Whether what the steps have made of a file can be written, and in which encoding.
import { Doc, declaredEncoding, UTF8, unencodable } from "@multiedit/text";
import type { StepFailure } from "./failures.ts";
import type { WorkingFile } from "./working-file.ts";

const BEYOND_ASCII = /\P{ASCII}/gu;

/** Whether nothing but the default says what a file's bytes mean. */
const isAssumed = (path: string, doc: Doc | undefined, isSet: boolean): doc is Doc =>
  doc !== undefined &&
  !isSet &&
  !doc.encoding.startsWith("utf-") &&
  declaredEncoding(path, doc.text)?.encoding !== doc.encoding;

/**
 * Gives a changed file the encoding that it now declares, or says which of its new characters cannot be written.
 * `isSet` says that the user has named the encoding of files that are not UTF-8.
 */
export function settleEncoding(file: WorkingFile, { isSet }: { isSet: boolean }): StepFailure | undefined {
  const result = file.lastStep > 0 && !file.hasOwnBytes ? file.result() : undefined;
  const { path: oldPath, doc: old } = file.origin ?? { path: file.path, doc: file.original };
  if (!result || result.kind || result.text === old?.text) return undefined;
  const isWide = result.encoding.startsWith("utf-16") || result.bom;
  const [was, is] = [old && declaredEncoding(oldPath, old.text), declaredEncoding(file.path, result.text)];
  const guessed = [...file.sources].filter(
    ({ path, original }) => isAssumed(path, original, isSet) && original.encoding !== result.encoding,
  );
  if (result.encoding === UTF8 && !is && guessed.length === 0) return undefined;

  const held = new Set(old?.text.match(BEYOND_ASCII));
  const added = [...new Set(result.text.match(BEYOND_ASCII))].filter((char) => !held.has(char));
  const refusal = (reason: "unencodable" | "assumed-encoding", character: string, encoding: string): StepFailure => ({
    reason,
    character,
    encoding,
    path: file.name,
  });
  for (const { original, name } of guessed) {
    const character = added.find((char) => original?.text.includes(char));
    if (character) return { ...refusal("assumed-encoding", character, original?.encoding as string), path: name };
  }
  const declared = isWide ? undefined : (is ?? (was && declaredEncoding(file.path, "", { orDefault: true })));
  const isRedeclared =
    declared && (!old || declared.encoding !== was?.encoding) && declared.encoding !== result.encoding;
  if (isRedeclared && held.size > 0 && !file.replaced) {
    // Bytes that no step selected stay, so they have to make sense as what the file now says it is.
    const isSound =
      added.length === 0 && Doc.decode(result.bytes, undefined, file.path)?.encoding === declared.encoding;
    return isSound ? undefined : { reason: "redeclared", encoding: result.encoding, path: file.name };
  }
  const encoding = (isRedeclared || (declared && held.size === 0) ? declared.encoding : undefined) ?? result.encoding;
  if (!isRedeclared && added.length > 0 && isAssumed(oldPath, old, isSet))
    return refusal("assumed-encoding", added[0], encoding);
  const lacking = unencodable(encoding === result.encoding ? added.join("") : result.text, encoding);
  if (lacking) return refusal("unencodable", lacking, encoding);
  const foreign = declared && added.find((char) => !declared.holds(char));
  if (foreign) return refusal("unencodable", foreign, declared.label);
  if (encoding !== result.encoding) file.content.adopt(new Doc(result.text, result.bom, result.crlf, encoding));
  return undefined;
}
