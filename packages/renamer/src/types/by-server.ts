// Type errors from a language server. It is asked about every file of its language, and its own graph of imports
// decides which of them it has to check again.
import { Doc } from "@multiedit/text";
import type { Diagnostic, Position } from "vscode-languageserver-protocol";
import type { Server } from "../lsp/server.ts";
import { newAmong } from "./new-errors.ts";
import { Overlay } from "./overlay.ts";
import { gapAbout, type Job, type TypeFault, textsOn } from "./question.ts";

/** Adds the new errors that `server` finds to the job's report. */
export async function checkByServer(server: Server, cwd: string, { question, report }: Job): Promise<void> {
  const { habits } = server;
  const addGap = (paths: readonly string[], state: string) => void report.gaps.push(...gapAbout(cwd, paths, state));
  const before = new Overlay(textsOn("before", question));
  const after = new Overlay(textsOn("after", question));
  const changedSettings = question.files.filter((file) => habits.changesSettings?.(file));
  addGap(
    changedSettings.map(({ path }) => path),
    "changed",
  );

  // A server learns from the disk which files there are.
  const isOnDisk = (path: string) => server.visibleFiles.has(path);
  const unwritten = [...after.pending].filter(
    ([path, text]) => server.handles(path) && isOnDisk(path) !== (text !== undefined),
  );
  if (unwritten.length > 0 && !question.isWritten && habits.absentText === undefined)
    return addGap(
      unwritten.map(([path]) => path),
      "not written yet",
    );

  const isInProject = habits.projectFiles?.(cwd) ?? (() => true);
  const all = after.listed(server.visibleFiles).filter((path) => server.handles(path) && isInProject(path));
  const changed = question.files.filter(({ path, after: doc }) => doc && server.handles(path)).map(({ path }) => path);
  const ask = (texts: Overlay, paths: readonly string[]) => errorsIn(server, texts, paths, all);

  const outside = changed.filter((path) => !isInProject(path));
  const inside = changed.filter(isInProject);
  const ignored = await ignoredAmong(server, after, inside, ask);
  addGap([...outside, ...ignored], "ignored by the checker");

  // The changed files come first, so that their errors are known even if time runs out. The rest is checked to the end
  // in any case, which leaves the server ready for the next call.
  const isChanged = new Set(question.files.map(({ path }) => path));
  const others = server.canBeAsked ? all.filter((path) => !isChanged.has(path)) : [];
  for (const group of [inside, others]) {
    const errors = await ask(after, group);
    if (errors.length === 0) continue;
    // An old error may have come along from any changed file.
    const suspects =
      group === inside ? [...isChanged].filter((path) => server.handles(path)) : errors.map(({ path }) => path);
    const oldErrors = await ask(
      before,
      [...new Set(suspects)].filter((path) => before.docOf(path)),
    );
    report.newErrors.push(...newAmong(errors, oldErrors, question));
  }
  if (habits.sureError === undefined || !server.canBeAsked)
    report.gaps.push({ reason: `${server.name} finds only some errors` });
}

/** Those of `paths` in which the server does not report an error that is put there, as under a build tag or a pragma. */
async function ignoredAmong(
  { habits: { sureError } }: Server,
  after: Overlay,
  paths: readonly string[],
  ask: (texts: Overlay, paths: readonly string[]) => Promise<TypeFault[]>,
): Promise<string[]> {
  if (sureError === undefined) return [];
  const textOf = (path: string) => after.docOf(path)?.text ?? "";
  const spoiled = paths.map((path) => [path, `${textOf(path)}\n${sureError}\n`] as const);
  const errors = await ask(new Overlay(new Map([...after.pending, ...spoiled])), paths);
  const noticed = new Set(errors.filter(({ path, from }) => from > textOf(path).length).map(({ path }) => path));
  return paths.filter((path) => !noticed.has(path));
}

/** The errors of `paths`, if the files were as `texts` has them. */
async function errorsIn(
  server: Server,
  texts: Overlay,
  paths: readonly string[],
  all: readonly string[],
): Promise<TypeFault[]> {
  if (paths.length === 0) return [];
  const found = await server.errorsOfEach(textsToOpen(server, texts, all), paths);
  return [...found].flatMap(([path, diagnostics]) => {
    const doc = diagnostics.length > 0 ? (texts.docOf(path) ?? new Doc("")) : undefined;
    return doc ? diagnostics.map((diagnostic) => faultOf(path, doc, diagnostic)) : [];
  });
}

/** The protocol cannot hide a file that is on disk, so one that should not be there is shown empty. */
function textsToOpen(server: Server, texts: Overlay, all: readonly string[]): Map<string, string> {
  const { checksOnlyOpenFiles, absentText = "" } = server.habits;
  const paths = [...texts.pending.keys(), ...(checksOnlyOpenFiles ? all : [])].filter((path) => server.handles(path));
  const open = new Map<string, string>();
  for (const path of paths) {
    const doc = texts.docOf(path);
    if (doc || server.visibleFiles.has(path)) open.set(path, doc?.text ?? absentText);
  }
  return open;
}

function faultOf(path: string, doc: Doc, { range, code, message }: Diagnostic): TypeFault {
  const offsetOf = ({ line, character }: Position) => doc.startOf(line) + character;
  return {
    path,
    doc,
    from: offsetOf(range.start),
    to: offsetOf(range.end),
    code: String(code),
    message: String(message),
  };
}
