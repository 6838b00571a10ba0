// A notebook's file has two texts: its cells and its JSON. A step gets the one that it speaks of.
import { type Doc, isNotebookPath, Notebook, splicesBetween, stored } from "@multiedit/text";
import type { WorkingFile } from "./working-file.ts";

/** Gives a file another text for the same bytes. */
function switchText({ content }: WorkingFile, next: Doc): void {
  const { text } = content.doc;
  const whole = next.isUnterminated ? `${next.text}\n` : next.text;
  const areBothCells = content.doc instanceof Notebook && next instanceof Notebook;
  content.splice(areBothCells ? splicesBetween(text, whole) : [{ from: 0, to: text.length, insert: whole }]);
  content.adopt(next);
}

/** The notebook that a file is, while it shows its cells. */
export function cellsOf(file: WorkingFile): Notebook | undefined {
  if (!isNotebookPath(file.path) || file.opaque) return undefined;
  const { doc } = file.content;
  return doc instanceof Notebook ? doc : undefined;
}

/** Has a notebook show its JSON. */
export function showJson(file: WorkingFile): void {
  if (!file.opaque && file.content.doc instanceof Notebook) switchText(file, stored(file.content.result()));
}

/** Has a notebook show its cells, if they can be read. Text that is no JSON is the cells of a new notebook. */
export function showCells(file: WorkingFile): void {
  const doc = isNotebookPath(file.path) && !file.opaque ? file.result() : undefined;
  if (!doc || doc instanceof Notebook) return;
  const isNew = !file.original || file.replaced || file.original.text.trim() === "";
  const next = isNew && /^\s*# %%/.test(doc.text) ? Notebook.ofCells(doc.text) : Notebook.orJson(doc);
  if (next !== doc) switchText(file, next);
}

/** Gives a file the text that it will have when it is next read: new cells have their ids, and stale outputs are gone. */
export function settle(file: WorkingFile): void {
  if (isNotebookPath(file.path)) showCells(file);
  else showJson(file);
  const doc = file.result();
  if (doc instanceof Notebook) switchText(file, Notebook.orJson(doc.json));
}

/** The whole new content of a notebook that is given as `doc`: cells take the outputs and metadata that it has. */
export const overwritten = (present: Notebook, doc: Doc): Doc =>
  doc instanceof Notebook || doc.text.trimStart().startsWith("{") ? doc : present.withText(doc.text);
