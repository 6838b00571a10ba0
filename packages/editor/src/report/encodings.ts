// Names the files that are not UTF-8.
import { type Doc, few, UTF8 } from "@multiedit/text";

/** A line for each encoding other than UTF-8 that some of `files` are in. */
export function encodingNotes(files: readonly { readonly name: string; readonly doc?: Doc }[]): string[] {
  const others = Map.groupBy(files, ({ doc }) => doc?.encoding ?? UTF8);
  others.delete(UTF8);
  return Array.from(others, ([encoding, inEncoding]) => {
    const names = inEncoding.map(({ name }) => name);
    return `Encoding ${encoding}: ${few(names, 3)}`;
  });
}
