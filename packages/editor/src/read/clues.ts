// Rules files out of a search without reading them.
import type { Reading } from "./reading.ts";

const PRINTABLE_ASCII = /^[ -~]+$/;

/** Plain texts of which a file must hold one, if a search is to find anything in it. */
export interface Clues {
  readonly texts: readonly string[];
  readonly ignoresCase: boolean;
}

/** Files under a folder that certainly hold none of the clues. */
export async function ruledOutIn({ call: { files } }: Reading, folder: string, clues?: Clues): Promise<Set<string>> {
  // Only ASCII has the same bytes in the encodings that a file may have.
  if (!files.lacking || !clues?.texts.every((text) => PRINTABLE_ASCII.test(text))) return new Set();
  const lacking = await files.lacking(folder, clues.texts, { ignoresCase: clues.ignoresCase });
  // The disk does not have a draft's text.
  for (const path of files.held?.() ?? []) lacking.delete(path);
  return lacking;
}
