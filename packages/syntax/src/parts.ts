// What a language's folder under `languages/` may hold. Each part is one file, loaded when it is first needed.
import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Structure } from "@multiedit/text";
import type { Language } from "@multiedit/text/languages";
import type { Bindings } from "./bindings.ts";
import type { Embedded } from "./embedded.ts";
import type { OperatorRules } from "./helper/ast/precedence.ts";
import type { Parse } from "./helper/symbols/parsed.ts";
import type { Modules, Names, ParseError } from "./types.ts";

/** The exports of each file. Without `errors`, `symbols`, `structure` or `values`, the language's grammar serves. */
interface Parts {
  /** `isLax` allows what only some of the language's readers take. */
  errors: { errorsIn(text: string, file: { path: string; isLax: boolean }): ParseError[] };
  embedded: { codeIn(text: string): Embedded };
  symbols: { parse: Parse };
  /** Undefined for a text that does not parse. */
  names: { namesIn(path: string, text: string): Names | undefined };
  modules: { modulesIn(path: string, text: string): Modules | undefined };
  bindings: { bindingsIn(path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined };
  structure: { structureOf(path: string, text: string): Promise<Structure> };
  /** The values that a formatter has to leave as they are. Undefined for a text that does not parse. */
  values: { valuesIn(path: string, text: string): string[] | undefined };
  operators: { operators: OperatorRules };
}

const urlOf = ({ family }: Language, part: string) =>
  new URL(`languages/${family}/${part}${extname(import.meta.url)}`, import.meta.url);

const knownParts = new Map<string, boolean>();

/** Whether a language has a part. */
export function hasPart(language: Language, part: keyof Parts): boolean {
  const key = `${language.family}/${part}`;
  const exists = knownParts.get(key) ?? existsSync(urlOf(language, part));
  knownParts.set(key, exists);
  return exists;
}

/** A part of a language. Parts use native parsers, so only the helper process loads them. */
export const partOf = async <Part extends keyof Parts>(
  language: Language,
  part: Part,
): Promise<Parts[Part] | undefined> => (hasPart(language, part) ? import(urlOf(language, part).href) : undefined);
