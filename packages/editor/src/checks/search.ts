// Searches the project as a change will leave it.
import { candidatesFor } from "@multiedit/files";
import type { Doc } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import type { FileEdit } from "../types.ts";

const MAX_FILES = 2000;
const MAX_FILE_BYTES = 1_000_000;

/** Whether a file is in a programming language, as against prose and data. */
export const isCode = (path: string): boolean => !languageOf(path).isDocument;

/**
 * The visible text files that hold one of `words` once `changed` is written, by path, code first. It is the same
 * before a commit, during it and after it. Large files are passed over.
 */
export async function textsHolding(
  call: Call,
  changed: readonly FileEdit[],
  words: readonly string[],
  isWanted: (path: string) => boolean = () => true,
): Promise<Map<string, Doc>> {
  const { files, cwd } = call;
  const planned = new Map(changed.map(({ path, after }) => [path, after]));
  const paths = [...new Set([...(await candidatesFor(files, cwd, words)), ...planned.keys()])].filter(isWanted).sort();
  const onDisk = async (path: string) => {
    const info = await files.stat(path);
    return info?.kind === "file" && info.size <= MAX_FILE_BYTES
      ? call.decode(path, { bytes: await files.read(path) })
      : undefined;
  };
  const texts = new Map<string, Doc>();
  let room = MAX_FILES;
  for (const path of [...paths.filter(isCode), ...paths.filter((other) => !isCode(other))]) {
    let doc = planned.get(path);
    if (!planned.has(path) && room > 0) {
      room--;
      doc = await onDisk(path);
    }
    if (doc && words.some((word) => doc.text.includes(word))) texts.set(path, doc);
  }
  return texts;
}
