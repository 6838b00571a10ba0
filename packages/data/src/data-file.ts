// Edits one JSON, YAML or TOML text by pointer, again and again.
import { languageOf } from "@multiedit/text/languages";
import { DocumentEditor } from "./edit-documents.ts";
import { JsonEditor } from "./edit-json.ts";
import type { DataFailure, DataFormat, DataRequest, DataResult } from "./format.ts";

/** Their parsers are large, and load on first use. */
const FORMATS: Partial<Record<string, () => Promise<{ format: DataFormat }>>> = {
  yaml: () => import("./yaml.ts"),
  toml: () => import("./toml.ts"),
};

/**
 * A data file. It keeps its parse from one edit to the next, so its text may change only by its own results.
 * In YAML and TOML, splices count a final newline whether the text has one or not.
 */
export class DataFile {
  private readonly path: string;
  private readonly text: () => string;
  private editor?: JsonEditor | DocumentEditor;

  /** `path` picks the format, which is JSON unless it says otherwise. `text` gives the present text. */
  constructor(path: string, text: () => string) {
    this.path = path;
    this.text = text;
  }

  /** The splices that set, insert or delete a value. Call the result's `onApplied` once they have been applied. */
  async edit(request: DataRequest): Promise<DataResult | DataFailure> {
    const other = await FORMATS[languageOf(this.path).name]?.();
    const terminated = () => (this.text().endsWith("\n") || this.text() === "" ? this.text() : `${this.text()}\n`);
    this.editor ??= other ? new DocumentEditor(other.format, terminated) : new JsonEditor(this.text);
    try {
      return this.editor.edit(request);
    } catch (error) {
      // The parsers recurse once for each level of nesting.
      if (error instanceof RangeError) return { reason: "parser-failed" };
      throw error;
    }
  }
}
