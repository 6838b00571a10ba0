// Which command serves a language.
import { accessSync, constants, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { isInside } from "@multiedit/files";
import { extensionOf, LANGUAGES, languageOf } from "@multiedit/text/languages";

/** Why a file cannot be renamed in by meaning, in words that say what to do. */
export interface NoServer {
  readonly noServer: string;
}

/** Servers to look for on PATH, best first. */
const WELL_KNOWN: Readonly<Record<string, readonly string[]>> = {
  python: ["basedpyright-langserver --stdio", "pyright-langserver --stdio", "ty server", "pylsp"],
  go: ["gopls"],
  rust: ["rust-analyzer"],
  java: ["jdtls"],
  c: ["clangd"],
  csharp: ["csharp-ls"],
  ruby: ["ruby-lsp"],
  php: ["intelephense --stdio"],
  kotlin: ["kotlin-language-server"],
  swift: ["sourcekit-lsp"],
  lua: ["lua-language-server"],
  dart: ["dart language-server"],
};
/** Languages whose files refer to each other, and so share a server. */
const FAMILIES: Readonly<Record<string, string>> = { tsx: "typescript", javascript: "typescript", cpp: "c" };

/** A file's language as the table of languages names it, or else its extension. */
export function languageName(path: string): string {
  const language = languageOf(path);
  const [name] = Object.entries(LANGUAGES).find(([, entry]) => entry === language && entry.grammar) ?? [
    extensionOf(path),
  ];
  return name;
}

/** The name that all languages of one server go by. */
export const familyOf = (path: string): string => FAMILIES[languageName(path)] ?? languageName(path);

/** A server's program and arguments. `isEmbedded` says that it is the TypeScript that comes with this package. */
interface Command {
  readonly argv: readonly string[];
  readonly isEmbedded?: true;
}

function embeddedTypeScript(): Command | NoServer {
  try {
    const own = createRequire(import.meta.url).resolve("typescript/package.json");
    const native = createRequire(own).resolve(
      `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
    );
    const program = join(dirname(native), "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
    return { argv: [program, "--lsp", "--stdio"], isEmbedded: true };
  } catch {
    return { noServer: "TypeScript 7 has no build for this platform. Name a server in the setting `languageServers`" };
  }
}

/** Where a program is. One in the workspace is the project's, and counts only if that is trusted. */
function find(program: string, { cwd, isTrusted }: Place): string | undefined {
  const folders = /[\\/]/.test(program) ? [cwd] : (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const names = process.platform === "win32" ? [`${program}.exe`, program] : [program];
  return folders
    .flatMap((folder) => names.map((name) => resolve(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return isTrusted || isAbsolute(program) || !isInside(cwd, join(realpathSync(dirname(path)), "."));
      } catch {
        return false;
      }
    });
}

/** The workspace, and what its user has said of servers. */
export interface Place {
  readonly cwd: string;
  readonly isTrusted: boolean;
  readonly commands: Readonly<Record<string, readonly string[]>>;
}

/** The command that serves a file. */
export function commandFor(path: string, place: Place): Command | NoServer {
  const family = familyOf(path);
  const given = new Map(Object.entries(place.commands));
  const named = given.get(languageName(path)) ?? given.get(family);
  if (!named && family === "typescript") return embeddedTypeScript();
  const candidates = named
    ? [named]
    : (new Map(Object.entries(WELL_KNOWN)).get(family) ?? []).map((line) => line.split(" "));
  for (const [program, ...args] of candidates) {
    const found = find(program, place);
    if (found) return { argv: [found, ...args] };
  }
  if (named)
    return {
      noServer: `${named[0]}, of the setting \`languageServers\`, is not installed, or lies in a project that is not trusted`,
    };
  const install =
    candidates.length > 0 ? `Install ${candidates.map(([program]) => program).join(" or ")}, or name` : "Name";
  return {
    noServer: `no language server for ${family || "this file"}. ${install} one in the setting \`languageServers\``,
  };
}
