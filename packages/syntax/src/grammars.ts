// Finds tree-sitter grammars: ours, and those that the user has installed.
import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { extensionOf, LANGUAGES, languageOf } from "@multiedit/text/languages";

/** A grammar that can be used, by its ast-grep name. `folder` is the package of one that the user has installed. */
export interface Grammar {
  readonly name: string;
  readonly folder?: string;
}

const require = createRequire(import.meta.url);

/** Loads a grammar's package. Undefined if it has no parser for this platform, on which ast-grep would abort. */
function load(specifier: string): { libraryPath: string; extensions: string[] } | undefined {
  try {
    // Copied, so that the getter for `libraryPath` runs here.
    const registration = { ...require(specifier) };
    return existsSync(registration.libraryPath) ? registration : undefined;
  } catch {
    return undefined;
  }
}

/** What ast-grep has to be told of our grammars and of an `installed` one. */
export function registrations(installed: Partial<Grammar>) {
  const ours = Object.values(LANGUAGES).flatMap(({ grammar }) => (grammar?.source === "bundled" ? grammar : []));
  const all = [...ours, installed] as Partial<Grammar>[];
  const byName: Record<string, { libraryPath: string; extensions: string[] }> = {};
  for (const { name, folder } of all) {
    const registration = name && load(folder ?? `@ast-grep/lang-${name}`);
    if (registration) byName[name] = registration;
  }
  return byName;
}

/** The grammar for a file. `prefixes` are listed anew each time, so that a grammar counts as soon as it is installed. */
export function grammarFor(path: string, prefixes: readonly string[]): Grammar | undefined {
  const { grammar } = languageOf(path);
  if (grammar?.source === "built-in") return grammar;
  if (grammar?.source === "bundled") return load(`@ast-grep/lang-${grammar.name}`) && grammar;
  for (const scope of prefixes.map((prefix) => join(prefix, "node_modules/@ast-grep")).filter(existsSync))
    for (const entry of readdirSync(scope).filter((name) => name.startsWith("lang-"))) {
      const name = entry.slice("lang-".length);
      const folder = join(scope, entry);
      const extensions = load(folder)?.extensions;
      if (extensions && (name === grammar?.name || extensions.includes(extensionOf(path)))) return { name, folder };
    }
  return undefined;
}
