// The amender that gives each changed file the encoding that it now declares, and refuses what cannot be written in it.
import { displayPath } from "@multiedit/files";
import { Change, Doc, declaredEncoding, UTF8, unencodable } from "@multiedit/text";
import { type Failure, failureOf, type StepFailure } from "../failures/failure.ts";
import type { SteppedChange } from "../planned-file.ts";
import type { Amender } from "./amender.ts";

const BEYOND_ASCII = /\P{ASCII}/gu;

/** Whether nothing but the default says what a file's bytes mean. */
const isAssumed = (path: string, doc: Doc | undefined, isSet: boolean): doc is Doc =>
  doc !== undefined &&
  !isSet &&
  !doc.encoding.startsWith("utf-") &&
  declaredEncoding(path, doc.text)?.encoding !== doc.encoding;

/** A character that cannot be written fails the step that brought it. */
export const settleEncodings: Amender = (change, { request: { edits }, options }) => {
  const isSet = options.encoding !== undefined || options.files.isUtf8Only === true;
  const files: SteppedChange[] = [];
  const failures: Failure[] = [];
  for (const file of change.files) {
    const result = inRightEncoding(file, isSet);
    if (result instanceof Doc) {
      files.push({ path: file.path, before: file.after, after: result, change: new Change(result.text.length) });
    } else if (result) {
      const bringsCharacter = (step: number) =>
        "character" in result && JSON.stringify(edits[step - 1]).includes(result.character);
      const path = displayPath(options.cwd ?? "/", result.path ?? file.path);
      failures.push(failureOf({ ...result, path }, file.steps?.find(bringsCharacter) ?? file.lastStep));
    }
  }
  return { files, failures };
};

/** The file in another encoding, if it needs one. `isSet` says that the user has named that of files which are not UTF-8. */
function inRightEncoding(file: SteppedChange, isSet: boolean): Doc | StepFailure | undefined {
  const result = file.hasOwnBytes ? undefined : file.after;
  const { path: oldPath, doc: old } = file.origin ?? { path: file.path, doc: file.before };
  if (!result || result.kind || result.text === old?.text) return undefined;
  const isWide = result.encoding.startsWith("utf-16") || result.bom;
  const oldDeclaration = old && declaredEncoding(oldPath, old.text);
  const newDeclaration = declaredEncoding(file.path, result.text);
  const sourcesOfAssumedEncoding = (file.sources ?? []).filter(
    ({ path, doc }) => isAssumed(path, doc, isSet) && doc.encoding !== result.encoding,
  );
  if (result.encoding === UTF8 && !newDeclaration && sourcesOfAssumedEncoding.length === 0) return undefined;

  const oldCharacters = new Set(old?.text.match(BEYOND_ASCII));
  const added = [...new Set(result.text.match(BEYOND_ASCII))].filter((char) => !oldCharacters.has(char));
  for (const { path, doc } of sourcesOfAssumedEncoding) {
    const character = added.find((char) => doc.text.includes(char));
    if (character) return { reason: "assumed-encoding", character, encoding: doc.encoding, path };
  }
  const declared = isWide
    ? undefined
    : (newDeclaration ?? (oldDeclaration && declaredEncoding(file.path, "", { orDefault: true })));
  const isRedeclared =
    declared && (!old || declared.encoding !== oldDeclaration?.encoding) && declared.encoding !== result.encoding;
  if (isRedeclared && oldCharacters.size > 0 && !file.replaced) {
    // Bytes that no step selected stay, so they have to make sense as what the file now says it is.
    const isSound =
      added.length === 0 && Doc.decode(result.bytes, undefined, file.path)?.encoding === declared.encoding;
    return isSound ? undefined : { reason: "redeclared", encoding: result.encoding };
  }
  const encoding =
    (isRedeclared || (declared && oldCharacters.size === 0) ? declared.encoding : undefined) ?? result.encoding;
  if (!isRedeclared && added.length > 0 && isAssumed(oldPath, old, isSet))
    return { reason: "assumed-encoding", character: added[0], encoding };
  const lacking = unencodable(encoding === result.encoding ? added.join("") : result.text, encoding);
  if (lacking) return { reason: "unencodable", character: lacking, encoding };
  const foreign = declared && added.find((char) => !declared.holds(char));
  if (foreign) return { reason: "unencodable", character: foreign, encoding: declared.label };
  return encoding === result.encoding ? undefined : new Doc(result.text, result.bom, result.crlf, encoding);
}
