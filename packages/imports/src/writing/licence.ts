// Gives a new file the licence header of the file that its text came from.
import { dirname } from "node:path";
import { familyOf } from "../project/library.ts";
import type { Project } from "../project/project.ts";
import { insertion } from "./lines.ts";

/** A comment that opens a file, after any shebang, and has a blank line or a package clause below it. */
const HEADER =
  /^(?:#!.*\n+)?((?:(?:\/\/(?![/!]|go:)|#(?![![])).*\n)+(?=\n)|\/\*(?:(?!\*\/)[\s\S])*\*\/\n(?=\n|package ))/;
const LICENCE = /copyright|licen[cs]e|\(c\)|©/i;

function licenceOf(text = ""): string | undefined {
  const header = HEADER.exec(text)?.[1];
  return header && LICENCE.test(header) ? header : undefined;
}

const withoutYears = (header = "") => header.replace(/\b\d{4}\b(?:\s*[-,]\s*\d{4})*/g, "");

/** The header must be that of a neighbour too, or it may be about that one file alone. */
export async function addLicence(project: Project, from: string, to: string): Promise<void> {
  const text = await project.text(to);
  if (text === undefined || !(await project.isNew(to)) || licenceOf(text) || text.startsWith("#!")) return;
  const header = licenceOf(await project.text(project.oldPathOf(from), "before"));
  if (!header) return;
  const [word] = LICENCE.exec(header) as RegExpExecArray;
  for (const other of await project.holding([word], familyOf(from))) {
    const isNeighbour = other !== from && [dirname(from), dirname(to)].includes(dirname(other));
    if (!isNeighbour || withoutYears(licenceOf(await project.text(other))) !== withoutYears(header)) continue;
    await project.splice(to, [insertion(0, `${header}\n`)]);
    return;
  }
}
