// In XML, an element's text is a value.
import type { Structure } from "@multiedit/text";
import { verbatimSpans } from "../html/structure.ts";

export async function structureOf(_path: string, text: string): Promise<Structure> {
  return {
    strings: verbatimSpans(text, { isXml: true, isVerbatim: (content) => content.trim() !== "" }),
    openings: [],
  };
}
