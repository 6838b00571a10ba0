// A notebook's imports follow only where that costs it nothing. Elsewhere the result says what it needs.
import { Change, cellsOfText, Doc, isNotebookPath, type Splice } from "@multiedit/text";
import type { Project } from "../../project.ts";

/**
 * Whether splices may be made in a file. In a notebook they have to lie in code, below any magic for the whole cell.
 * An edited cell loses its outputs, so one that has some is left alone unless a step has changed it.
 */
export async function mayAmend(project: Project, path: string, splices: readonly Splice[]): Promise<boolean> {
  if (!isNotebookPath(path)) return true;
  const text = (await project.text(path, "stepped")) as string;
  const cells = cellsOfText(text);
  const untouched = new Set(cellsOfText((await project.text(path, "before")) ?? "").map(({ source }) => source));
  const fits = (splice: Splice) => {
    const cell = cells.find(({ from, to }) => from <= splice.from && splice.to <= to);
    const isAboveMagic = cell?.from === splice.from && cell.source.startsWith("%%");
    return cell?.type === "code" && !isAboveMagic && !(cell.hasOutputs && untouched.has(cell.source));
  };
  if (splices.every(fits)) return true;
  const [doc, amended] = [new Doc(text), new Doc(new Change(text.length, splices).apply(text))];
  const present = new Set(doc.lines());
  const needed = amended.lines().filter((line) => !present.has(line) && line.trim() !== "");
  const place = `${project.nameOf(path)}:${doc.lineAt(splices[0].from) + 1}`;
  project.remark(
    "imports were not updated in",
    needed.length > 0 ? `${place} (it needs \`${needed.map((line) => line.trim()).join("; ")}\`)` : place,
    { isLeft: true },
  );
  return false;
}
