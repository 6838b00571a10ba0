// Which command serves a language.
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { embeddedProgram, type IsTrusted, isInside, type Program, projectProgram } from "@multiedit/files";
import type { NoServer } from "@multiedit/text";
import { extensionOf, languageOf } from "@multiedit/text/languages";

/** A file's language as the table of languages names it, or else its extension. */
export const languageName = (path: string): string =>
  languageOf(path).grammar ? languageOf(path).name : extensionOf(path);

/** The name that all languages of one server go by. */
export const familyOf = (path: string): string =>
  languageOf(path).grammar ? languageOf(path).family : extensionOf(path);

/** A server's program and arguments. `isEmbedded` says that it is the TypeScript that comes with this package. */
interface Command {
  readonly program: Program;
  readonly args: readonly string[];
  readonly isEmbedded?: true;
}

/** The command that starts the embedded TypeScript as a language server. */
export function embeddedTypeScript(): Command | NoServer {
  try {
    const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
    const native = createRequire(manifest).resolve(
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
  const candidates = named ? [named] : (languageOf(path).servers ?? []).map((line) => line.split(" "));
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
