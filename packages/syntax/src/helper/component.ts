import type { Fault } from "../types.ts";
import { scriptFaults } from "./script.ts";

/** A comment, or a script that starts its line. An attribute's value may hold `>`, as `generic="T extends A<B>"` does. */
const SCRIPT = /<!--.*?-->|^(<script(?:\s(?:"[^"]*"|'[^']*'|[^"'>])*)?(?<!\/)>)(.*?)<\/script>/gms;

/** The errors in the scripts of a Vue or Svelte file. */
export function componentFaults(text: string): Fault[] {
  return [...text.matchAll(SCRIPT)].flatMap(({ 1: tag, 2: code, index }) => {
    const language = /\slang=["']?(\w+)/.exec(tag ?? "")?.[1].replace("typescript", "ts") ?? "js";
    if (!tag || !/^[jt]sx?$/.test(language) || /\stype=["']?(?!module|text\/javascript)/.test(tag)) return [];
    const start = index + tag.length;
    return scriptFaults(`script.${language}`, code)
      .filter(({ message }) => !/^Export .* is not defined/.test(message))
      .map((fault) => ({ ...fault, from: start + fault.from, to: start + fault.to }));
  });
}
