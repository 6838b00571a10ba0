// A notebook's file has two texts: its cells and its JSON. A step gets the one that it speaks of.
import { type Doc, isNotebookPath, Notebook, splicesBetween, stored } from "@multiedit/text";
import type { WorkingFile } from "./working-file.ts";

/** Gives a file another text for the same bytes. */
function turn({ content }: WorkingFile, next: Doc): void {
  const { text } = content.doc;
  const whole = next.isUnterminated ? `${next.text}\n` : next.text;
  const isAlike = content.doc instanceof Notebook && next instanceof Notebook;
  content.splice(isAlike ? splicesBetween(text, whole) : [{ from: 0, to: text.length, insert: whole }]);
  content.adopt(next);
}

/** Has a notebook show its JSON. */
export function showJson(file: WorkingFile): void {
  if (!file.opaque && file.content.doc instanceof Notebook) turn(file, stored(file.content.result()));
}

/** Has a notebook show its cells, if they can be read. Text that is no JSON is the cells of a new notebook. */
export function showCells(file: WorkingFile): void {
  const doc = isNotebookPath(file.path) && !file.opaque ? file.result() : undefined;
  if (!doc || doc instanceof Notebook) return;
  const isCells = /^\s*# %%/.test(doc.text) && (!file.original || file.replaced || file.original.text.trim() === "");
  const next = isCells ? Notebook.ofCells(doc.text) : Notebook.orJson(doc);
  if (next !== doc) turn(file, next);
}

/** Gives a file the text that it will have when it is next read: new cells have their ids, and stale outputs are gone. */
export function settle(file: WorkingFile): void {
  (isNotebookPath(file.path) ? showCells : showJson)(file);
  const doc = file.result();
  if (doc instanceof Notebook) turn(file, Notebook.orJson(doc.json));
}

/** The whole new content of a notebook that is given as `doc`: cells take the outputs and metadata that it has. */
export const overwritten = (present: Notebook, doc: Doc): Doc =>
  doc instanceof Notebook || doc.text.trimStart().startsWith("{") ? doc : present.withText(doc.text);
