// From an attempt that has worked to its splices and its words.
import { Change, cellsOfText, Doc, type Followed, isNotebookPath, type Splice } from "@multiedit/text";
import type { Project } from "./project/project.ts";
import type { Strategy } from "./strategies.ts";

const MAX_NAMED_FILES = 3;

/**
 * Whether splices may be made in a notebook. They have to lie in code, below any magic for the whole cell. An edited
 * cell loses its outputs, so one that has some is left alone unless a step has changed it.
 */
async function fitNotebook(project: Project, path: string, splices: readonly Splice[]): Promise<boolean> {
  const cells = cellsOfText((await project.text(path, "stepped")) as string);
  const untouched = new Set(
    cellsOfText((await project.original(path, { importsOnly: true })).text).map(({ source }) => source),
  );
  return splices.every((splice) => {
    const cell = cells.find(({ from, to }) => from <= splice.from && splice.to <= to);
    const isAboveMagic = cell?.from === splice.from && cell.source.startsWith("%%");
    return cell?.type === "code" && !isAboveMagic && !(cell.hasOutputs && untouched.has(cell.source));
  });
}

async function warnOfNotebook(project: Project, path: string, splices: readonly Splice[]): Promise<void> {
  const doc = new Doc((await project.text(path, "stepped")) as string);
  const present = new Set(doc.lines());
  const amended = new Doc(new Change(doc.text.length, splices).apply(doc.text));
  const needed = amended.lines().filter((line) => !present.has(line) && line.trim() !== "");
  const place = project.placeOf({ path, doc }, splices[0].from);
  const needs = needed.map((line) => line.trim()).join("; ");
  project.remarks.warn("imports were not updated in", needs ? `${place} (it needs \`${needs}\`)` : place);
}

function summaryOf(project: Project, paths: readonly string[]): string {
  const ofSteps = new Set(project.moves.landed.flatMap(({ path, source }) => [path, source.path]));
  const names = [...ofSteps].filter((path) => paths.includes(path)).map((path) => project.nameOf(path));
  const importers = paths.length - names.length;
  const parts = [
    names.length > MAX_NAMED_FILES ? `${names.length} file(s)` : names.join(", "),
    importers > 0 && `${importers} importer(s)`,
  ];
  return `imports updated in ${parts.filter(Boolean).join(" and ")}`;
}

/** `culprit` is the line because of which importers could not simply follow. */
export async function resultOf(
  project: Project,
  importers: Strategy["importers"],
  culprit?: string,
): Promise<Followed> {
  const splices = project.splices();
  for (const [path, ofFile] of splices) {
    if (!isNotebookPath(path) || (await fitNotebook(project, path, ofFile))) continue;
    await warnOfNotebook(project, path, ofFile);
    splices.delete(path);
  }
  const lead =
    importers === "follow, loading both" ? "the new file loads the old one" : "the old file is loaded as before";
  if (culprit) project.remarks.tell(`${lead}, because of`, culprit);
  const summary = splices.size > 0 ? [{ step: 0, text: summaryOf(project, [...splices.keys()]) }] : [];
  const lifted = [...project.lifted].filter(({ path }) => splices.has(path));
  return { splices, amendments: [...summary, ...project.remarks.amendments()], lifted };
}
