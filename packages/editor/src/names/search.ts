import { candidatesFor } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import type { Call } from "../call.ts";

const MAX_FILES = 2000;
const MAX_FILE_BYTES = 1_000_000;

/** The visible text files that hold one of `words`, by path, as they are on disk. Large files are passed over. */
export async function textsHolding(
  { files, cwd, settings }: Call,
  words: readonly string[],
  isWanted: (path: string) => boolean,
): Promise<Map<string, Doc>> {
  const texts = new Map<string, Doc>();
  for (const path of (await candidatesFor(files, cwd, words)).filter(isWanted).slice(0, MAX_FILES)) {
    const info = await files.stat(path);
    const doc =
      info?.kind === "file" && info.size <= MAX_FILE_BYTES && Doc.decode(await files.read(path), settings.encoding);
    if (doc && words.some((word) => doc.text.includes(word))) texts.set(path, doc);
  }
  return texts;
}
