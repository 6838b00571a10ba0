// Lines that go from one notebook to another take along what their text does not show: outputs, images and metadata.
import { Doc, isNotebookPath, Notebook } from "@multiedit/text";
import type { Selection } from "../selectors/selection.ts";
import { cellsOf } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Source } from "./source.ts";

/** A source's lines as they are to land in one notebook, and that notebook made ready for them. */
export interface Reception {
  readonly source: Source;
  readonly notebook: Notebook;
}

/** Undefined unless the lines go from a notebook to a notebook. Nothing is changed yet. */
export function receptionIn(file: WorkingFile, source: Source): Reception | undefined {
  const giver = cellsOf(source.file);
  if (!giver || !isNotebookPath(file.path)) return undefined;
  const isEmpty = file.content.length === 0 && !cellsOf(file);
  const receiver = isEmpty ? Notebook.ofCells("", giver) : cellsOf(file);
  if (!receiver) return undefined;
  const span = source.span ?? { from: 0, to: giver.text.length };
  const { notebook, text } = receiver.receive(giver, span, { keepsLabels: source.move && file === source.file });
  return { notebook, source: { ...source, doc: new Doc(text) } };
}

/** Puts the notebook that is ready in the place of the file's own, and gives the selection to apply to it. */
export function receive({ notebook }: Reception, selection: Selection): Selection {
  const { file, whole } = selection;
  if (whole?.doc) return { ...selection, whole: { doc: notebook.withText(whole.doc.text) } };
  file.content.adopt(notebook);
  return selection;
}
