// The errors of a YAML text.
import { isScalar, parseAllDocuments, visit } from "yaml";
import type { ParseError } from "../../types.ts";

/** Repeated keys and aliases that have no anchor count. Tags that only its own tool knows do not. */
export function errorsIn(text: string): ParseError[] {
  // The library's own check for repeated keys takes time in the square of their number.
  return parseAllDocuments(text, { prettyErrors: false, logLevel: "silent", uniqueKeys: false }).flatMap((document) => {
    const errors: ParseError[] = document.errors.map(({ pos: [from, to], message }) => ({ from, to, message }));
    const report = ([from, to]: readonly number[], message: string) => errors.push({ from, to, message });
    const anchors = new Set<string | undefined>();
    visit(document, {
      Alias(_, { source, range }) {
        if (!anchors.has(source)) report(range ?? [], `*${source} has no anchor before it`);
      },
      Value(_, { anchor }) {
        anchors.add(anchor);
      },
      Map(_, { anchor, items }) {
        anchors.add(anchor);
        const keys = new Set<unknown>();
        for (const { key } of items) {
          if (!isScalar(key) || (key.source === "<<" && key.type === "PLAIN")) continue;
          if (keys.has(key.value)) report(key.range ?? [], "Map keys must be unique");
          keys.add(key.value);
        }
      },
    });
    return errors.sort((a, b) => a.from - b.from);
  });
}
