// A Vue or Svelte file has the strings of its scripts and those of its markup.
import type { Structure } from "@multiedit/text";
import { structureOfCode } from "../../helper/structure/structure.ts";
import { MAY_CONTINUE_STRING, verbatimSpans } from "../html/structure.ts";
import { codeIn } from "./embedded.ts";

export async function structureOf(_path: string, text: string): Promise<Structure> {
  const code = codeIn(text);
  const scripts = await structureOfCode(code.path, code.text);
  const isVerbatim = (content: string, element: string) => element !== "script" && MAY_CONTINUE_STRING.test(content);
  const markup = verbatimSpans(text, { isXml: false, isVerbatim });
  return { ...scripts, strings: [...scripts.strings, ...markup] };
}
