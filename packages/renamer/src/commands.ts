// Which command serves a language.
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { embeddedProgram, type IsTrusted, isInside, type Program, projectProgram } from "@multiedit/files";
import { extensionOf, LANGUAGES, languageOf } from "@multiedit/text/languages";

/** Why a file cannot be renamed in by meaning, in words that say what to do. */
export interface NoServer {
  readonly noServer: string;
  /** Set if a server is installed, and would start if the project were trusted. */
  readonly isUntrusted?: true;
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
  readonly program: Program;
  readonly args: readonly string[];
  readonly isEmbedded?: true;
}

function embeddedTypeScript(): Command | NoServer {
  try {
    const own = createRequire(import.meta.url).resolve("typescript/package.json");
    const native = createRequire(own).resolve(
      `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
    );
    const program = join(dirname(native), "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
    return { program: embeddedProgram(program), args: ["--lsp", "--stdio"], isEmbedded: true };
  } catch {
    return { noServer: "TypeScript 7 has no build for this platform. Name a server in the setting `languageServers`" };
  }
}

/** The workspace, and what its user has said of servers. */
export interface Place {
  readonly cwd: string;
  readonly isTrusted: IsTrusted;
  readonly commands: Readonly<Record<string, readonly string[]>>;
}

/** The command that serves a file. Every server but the embedded one can run a project's code, and needs trust. */
export async function commandFor(path: string, { cwd, commands, isTrusted }: Place): Promise<Command | NoServer> {
  const family = familyOf(path);
  const given = new Map(Object.entries(commands));
  const named = given.get(languageName(path)) ?? given.get(family);
  if (!named && family === "typescript") return embeddedTypeScript();
  const candidates = named
    ? [named]
    : (new Map(Object.entries(WELL_KNOWN)).get(family) ?? []).map((line) => line.split(" "));
  // A server would load the project that the file belongs to, of which the user has said nothing.
  if (candidates.length > 0 && !isInside(cwd, path)) return { noServer: "this file lies outside the working folder" };
  for (const [name, ...args] of candidates) {
    const program = await projectProgram(name, cwd, isTrusted);
    if (program === "untrusted")
      return { noServer: `${basename(name)} can run this project's code`, isUntrusted: true };
    if (program !== "missing") return { program, args };
  }
  if (named) return { noServer: `${named[0]}, of the setting \`languageServers\`, is not installed` };
  const install =
    candidates.length > 0 ? `Install ${candidates.map(([program]) => program).join(" or ")}, or name` : "Name";
  return {
    noServer: `no language server for ${family || "this file"}. ${install} one in the setting \`languageServers\``,
  };
}
