// In a compiled language, a name that is missed breaks the build. So every file that a move depends on must parse.
import { Refusal } from "../refusal.ts";
import type { Project } from "./project.ts";
import type { SourceFile } from "./source-file.ts";

/** A file's present text with its bindings. It throws a `Refusal` for syntax errors that the file had before the call. */
export async function parsedWhole(project: Project, path: string): Promise<SourceFile> {
  const file = await project.parsed(path);
  const mayLackNames = !file.isParsed || file.bindings.hasErrors;
  if (mayLackNames && (await project.wasBroken(path)))
    throw new Refusal(`${project.nameOf(path)} cannot be parsed, so imports cannot follow. Mend its syntax first`);
  return file;
}
