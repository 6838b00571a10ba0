import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import type { Grammar } from "./types.ts";

/** A language by its ast-grep name. One that is not compiled into ast-grep comes with its grammar. */
export interface Language {
  readonly name: string;
  readonly grammar?: Grammar;
}

const require = createRequire(import.meta.url);

const COMPILED_IN: Readonly<Record<string, readonly string[]>> = {
  TypeScript: ["ts", "mts", "cts"],
  Tsx: ["tsx"],
  JavaScript: ["js", "mjs", "cjs", "jsx"],
  Css: ["css"],
  Html: ["html", "htm"],
};

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

/** The grammars that can be installed, by the end of their package's name, and their extensions. */
const INSTALLABLE: Readonly<Record<string, readonly string[]>> = {
  bash: ["sh", "bash"],
  c: ["c", "h"],
  cpp: ["cc", "cpp", "cxx", "hh", "hpp"],
  csharp: ["cs"],
  dart: ["dart"],
  elixir: ["ex", "exs"],
  go: ["go"],
  haskell: ["hs"],
  java: ["java"],
  kotlin: ["kt", "kts"],
  lua: ["lua"],
  php: ["php"],
  ruby: ["rb"],
  rust: ["rs"],
  scala: ["scala"],
  sql: ["sql"],
  swift: ["swift"],
  yaml: ["yaml", "yml"],
};

export function grammarPackageOf(path: string): string | undefined {
  const name = Object.keys(INSTALLABLE).find((key) => INSTALLABLE[key].includes(extensionOf(path)));
  return name && `@ast-grep/lang-${name}`;
}

/** Undefined when the package has no parser for this platform. ast-grep would abort the process on it. */
function load(specifier: string): Grammar | undefined {
  try {
    // Copied, so that the getter for `libraryPath` runs here.
    const grammar: Grammar = { ...require(specifier) };
    return existsSync(grammar.libraryPath) ? grammar : undefined;
  } catch {
    return undefined;
  }
}

/** Finds a file's language among ours and the `@ast-grep/lang-*` packages under each prefix's `node_modules`. */
export function languageFinder(prefixes: readonly string[]): (path: string) => Language | undefined {
  const grammars = new Map<string, Grammar | undefined>();
  const loaded = (specifier: string) => {
    if (!grammars.get(specifier)) grammars.set(specifier, load(specifier));
    return grammars.get(specifier);
  };
  return (path) => {
    const extension = extensionOf(path);
    const name = Object.keys(COMPILED_IN).find((key) => COMPILED_IN[key].includes(extension));
    if (name) return { name };
    if (extension === "py" || extension === "pyi") {
      const grammar = loaded("@ast-grep/lang-python");
      return grammar && { name: "python", grammar };
    }
    // Listed anew each time, so that a grammar counts as soon as it is installed.
    for (const scope of prefixes.map((prefix) => join(prefix, "node_modules/@ast-grep")).filter(existsSync)) {
      for (const folder of readdirSync(scope).filter((entry) => entry.startsWith("lang-"))) {
        const grammar = loaded(join(scope, folder));
        if (grammar?.extensions?.includes(extension)) return { name: folder.slice("lang-".length), grammar };
      }
    }
    return undefined;
  };
}
