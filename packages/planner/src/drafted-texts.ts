// What a draft holds in place of the disk's files, for programs that read only the disk.
import type { Files } from "@multiedit/files";
import { Doc } from "@multiedit/text";

/** The texts by path in which `files` differs from the disk. A file that is gone has none. */
export async function draftedTexts(files: Files): Promise<Map<string, string | undefined>> {
  const texts = new Map<string, string | undefined>();
  for (const path of files.held?.() ?? []) {
    const kind = (await files.stat(path))?.kind;
    if (kind === "file") texts.set(path, Doc.fromBytes(await files.read(path)).text);
    else if (kind === undefined) texts.set(path, undefined);
  }
  return texts;
}
