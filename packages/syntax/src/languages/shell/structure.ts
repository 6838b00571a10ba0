// What is verbatim in a shell script beside its strings: expansions, backticks, and words that a backslash carries on.
import type { Structure } from "@multiedit/text";
import { continuedWords } from "@multiedit/text/placing";
import { structureOfCode } from "../../helper/structure/structure.ts";
import { spansOfKinds, treeOf } from "../../helper/tree.ts";

export async function structureOf(path: string, text: string): Promise<Structure> {
  const structure = await structureOfCode(path, text);
  const root = treeOf("bash", text);
  const expansions = spansOfKinds("bash", root, ["expansion", "arithmetic_expansion"]);
  const backticks = spansOfKinds("bash", root, ["command_substitution"], { regex: "^`" });
  return { ...structure, strings: [...structure.strings, ...expansions, ...backticks, ...continuedWords(text)] };
}
