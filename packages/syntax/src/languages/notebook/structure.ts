// A notebook has the strings of its Python. A cell in another language, such as `%%bash`, counts as one string.
import type { Structure } from "@multiedit/text";
import { structureOfCode } from "../../helper/structure/structure.ts";
import { codeCells, codeIn } from "./embedded.ts";

export async function structureOf(_path: string, text: string): Promise<Structure> {
  const code = codeIn(text);
  const python = await structureOfCode(code.path, code.text);
  const foreign = codeCells(text).filter(({ from, to }) => code.text.slice(from, to).trim() === "");
  return { ...python, strings: [...python.strings, ...foreign] };
}
