// Finds the tree-sitter grammar for a file: one of ours, or one that the user has installed.
import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { extensionOf, languageOf } from "@multiedit/text/languages";
import type { Registration } from "./types.ts";

/** A grammar that can be used, by its ast-grep name. One that is not compiled into ast-grep has to be registered. */
export interface Grammar {
  readonly name: string;
  readonly registration?: Registration;
}

const require = createRequire(import.meta.url);

/** Loads a grammar's package. Undefined if it has no parser for this platform, on which ast-grep would abort. */
function load(specifier: string): Registration | undefined {
  try {
    // Copied, so that the getter for `libraryPath` runs here.
    const registration: Registration = { ...require(specifier) };
    return existsSync(registration.libraryPath) ? registration : undefined;
  } catch {
    return undefined;
  }
}

/** Our grammars, and the `@ast-grep/lang-*` packages under the `node_modules` of some folders. */
export class Grammars {
  private readonly prefixes: readonly string[];
  private readonly loaded = new Map<string, Registration | undefined>();

  constructor(prefixes: readonly string[]) {
    this.prefixes = prefixes;
  }

  /** The grammar for a file's extension, if there is one. */
  find(path: string): Grammar | undefined {
    const { grammar } = languageOf(path);
    if (grammar?.source === "built-in") return { name: grammar.name };
    if (grammar?.source === "bundled") {
      const registration = this.load(`@ast-grep/lang-${grammar.name}`);
      return registration && { name: grammar.name, registration };
    }
    // Listed anew each time, so that a grammar counts as soon as it is installed.
    for (const scope of this.prefixes.map((prefix) => join(prefix, "node_modules/@ast-grep")).filter(existsSync)) {
      for (const folder of readdirSync(scope).filter((entry) => entry.startsWith("lang-"))) {
        const [name, registration] = [folder.slice("lang-".length), this.load(join(scope, folder))];
        if (registration && (name === grammar?.name || registration.extensions?.includes(extensionOf(path))))
          return { name, registration };
      }
    }
    return undefined;
  }

  /** The shell command that would add the grammar for a file, if one is known. */
  installCommand(path: string): string | undefined {
    const [{ grammar }, [prefix]] = [languageOf(path), this.prefixes];
    return grammar && prefix ? `npm i @ast-grep/lang-${grammar.name} --prefix ${JSON.stringify(prefix)}` : undefined;
  }

  private load(specifier: string): Registration | undefined {
    if (!this.loaded.get(specifier)) this.loaded.set(specifier, load(specifier));
    return this.loaded.get(specifier);
  }
}
