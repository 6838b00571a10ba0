// The errors in the scripts of a Vue or Svelte file.
import type { ParseError } from "../../types.ts";
import { errorsIn as scriptErrors } from "../typescript/errors.ts";

/** A comment, or a script that starts its line. An attribute's value may hold `>`, as `generic="T extends A<B>"` does. */
const SCRIPT = /<!--.*?-->|^(<script(?:\s(?:"[^"]*"|'[^']*'|[^"'>])*)?(?<!\/)>)(.*?)<\/script>/gms;

/** A script may export what its template defines. */
export function errorsIn(text: string): ParseError[] {
  return [...text.matchAll(SCRIPT)].flatMap(({ 1: tag, 2: code, index }) => {
    const language = /\slang=["']?(\w+)/.exec(tag ?? "")?.[1].replace("typescript", "ts") ?? "js";
    if (!tag || !/^[jt]sx?$/.test(language) || /\stype=["']?(?!module|text\/javascript)/.test(tag)) return [];
    const start = index + tag.length;
    return scriptErrors(code, { path: `script.${language}` })
      .filter(({ message }) => !/^Export .* is not defined/.test(message))
      .map((error) => ({ ...error, from: start + error.from, to: start + error.to }));
  });
}
