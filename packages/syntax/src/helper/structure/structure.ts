// The strings of a text, and the statements that have to stay first in their body.
import type { Structure } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { partOf } from "../../parts.ts";
import { measure } from "../symbols/outline.ts";
import { codeBefore } from "./code-edges.ts";

/** The structure of code in a language that has a grammar. */
export async function structureOfCode(path: string, text: string): Promise<Structure> {
  const measured = await measure(path, text);
  const openings = measured.openings().map(({ from, to }) => ({ from: codeBefore(measured, from), to }));
  return { strings: measured.strings(), openings, hasErrors: measured.errors.length > 0 };
}

/** The structure of a text, by its language's own part or else by its grammar. */
export async function structure(path: string, text: string): Promise<Structure> {
  const part = await partOf(languageOf(path), "structure");
  return part ? part.structureOf(path, text) : structureOfCode(path, text);
}
