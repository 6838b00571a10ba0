// New type errors as warnings. One message stands once, with its first line of code and then its other places.
import { displayPath } from "@multiedit/files";
import type { TypeFault } from "@multiedit/renamer";
import { clip, printable } from "@multiedit/text";
import type { Call } from "../call.ts";
import type { Finding, NamedLine, Proposal } from "../checks/check.ts";
import { ofCall } from "./warnings.ts";

const MAX_MESSAGES = 5;
/** Characters of an error's line, of its message, and of the other places of all messages together. */
const MAX_CODE = 120;
const MAX_MESSAGE = 160;
const PLACES_ROOM = 1200;
/** Of one message in one file. */
const MAX_LINES = 4;
/** No more files than this could be named, so no more are offered to the guards. */
const MAX_FILES = 100;

const headline = ({ message }: TypeFault) => clip(message.split("\n")[0], MAX_MESSAGE);

/** The warnings for some errors, those in the changed files first. What is left out is counted. */
export async function describeTypeErrors(
  call: Call,
  { files }: Proposal,
  errors: readonly TypeFault[],
): Promise<Finding[]> {
  const changed = new Set(files.map(({ path }) => path));
  const rank = ({ path }: TypeFault) => Number(!changed.has(path));
  const sorted = errors.toSorted(
    (a, b) => rank(a) - rank(b) || Number(a.path > b.path) - Number(a.path < b.path) || a.from - b.from,
  );
  const groups = [...Map.groupBy(sorted, headline).values()].slice(0, MAX_MESSAGES);
  const hidden = await hiddenAmong(call, groups, changed);

  const shownGroups = groups
    .map((group) => group.filter(({ path }) => !hidden.has(path)))
    .filter(({ length }) => length > 0);
  const findings = shownGroups.map((group) => describeGroup(call.cwd, group, PLACES_ROOM / shownGroups.length));
  const left = errors.length - shownGroups.flat().length;
  return left > 0 ? [...findings, { warning: ofCall("W_TYPE", `${left} more`) }] : findings;
}

/** The unchanged files of some errors that the call may not show: a guard hides them, or they lie outside its roots. */
async function hiddenAmong(
  call: Call,
  groups: readonly TypeFault[][],
  changed: ReadonlySet<string>,
): Promise<Set<string>> {
  const pathsOf = (group: TypeFault[]) => [...new Set(group.map(({ path }) => path))].slice(0, MAX_FILES);
  const paths = [...new Set(groups.flatMap(pathsOf))].filter((path) => !changed.has(path));
  const hidden = new Set((await call.unreadableAmong(paths)).map(({ path }) => path));
  for (const path of paths) await call.files.stat(path).catch(() => hidden.add(path));
  return hidden;
}

/** Errors with one message, as in: a.ts:3 `go(1);`: Expected no arguments. Also a.ts:7,9 b.ts:2 */
function describeGroup(cwd: string, [first, ...others]: readonly TypeFault[], room: number): Finding {
  const { path, doc } = first;
  const line = doc.lineAt(first.from);
  const code = doc.line(line).trim();
  const name = displayPath(cwd, path);
  const lines: NamedLine[] = [{ path, doc, line, isShown: code.length <= MAX_CODE }];

  const elsewhere = others.filter((error) => error.path !== path || error.doc.lineAt(error.from) !== line);
  const byFile = [...Map.groupBy(elsewhere, (error) => error.path).values()];
  // The more files there are, the fewer lines of each are named, so that all files have room.
  const linesPerFile = byFile.length > 15 ? 1 : MAX_LINES;
  const places: string[] = [];
  let unnamed = 0;
  for (const inFile of byFile) {
    const [{ path: file, doc: fileDoc }] = inFile;
    const numbers = [...new Set(inFile.map(({ from }) => fileDoc.lineAt(from)))];
    const named = numbers.slice(0, linesPerFile);
    const place = `${displayPath(cwd, file)}:${named.map((number) => number + 1)}`;
    const fits = places.length < MAX_FILES - 1 && [...places, place].join(" ").length <= room;
    unnamed += numbers.length - (fits ? named.length : 0);
    if (!fits) continue;
    places.push(place);
    for (const number of named) lines.push({ path: file, doc: fileDoc, line: number, isShown: false });
  }

  if (unnamed > 0) places.push(`+${unnamed} (${others.length + 1} in all)`);
  const also = places.length > 0 ? ` Also ${places.join(" ")}` : "";
  const message = `${clip(name, 200)}:${line + 1} \`${clip(code, MAX_CODE)}\`: ${headline(first)}${also}`;
  return { warning: { code: "W_TYPE", step: 0, path: name, message: printable(message) }, lines };
}
