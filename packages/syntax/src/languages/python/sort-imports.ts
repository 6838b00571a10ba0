// Sorts a file's imports as ruff's rule I001 does.
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { Doc, type Splice } from "@multiedit/text";

/** The splices that put a text's imports in order, under some of ruff's settings. None if they are in order. */
export function sortImports(text: string, settings: object): Splice[] {
  const doc = new Doc(text);
  const offsetOf = ({ row, column }: Diagnostic["start_location"]) =>
    Math.min(text.length, doc.startOf(row - 1) + column - 1);
  const ruff = new Workspace(settings, PositionEncoding.Utf16);
  const found = (ruff.check(text) as Diagnostic[]).filter(({ code }) => code === "I001");
  ruff.free();
  const edits = found.flatMap(({ fix }) => fix?.edits ?? []);
  return edits.map((edit) => ({
    from: offsetOf(edit.location),
    to: offsetOf(edit.end_location),
    insert: edit.content ?? "",
  }));
}
