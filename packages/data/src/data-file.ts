// Edits one JSON, YAML or TOML text by pointer, again and again.

import type { Outline, Span } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { DocumentEditor } from "./edit-documents.ts";
import { JsonEditor, json } from "./edit-json.ts";
import type { DataFailure, DataFormat, DataRequest, DataResult, DataSyntax } from "./format.ts";
import { locate, outlineOf, renameKey } from "./keys.ts";

/** Their parsers are large, and load on first use. */
const FORMATS: Partial<Record<string, () => Promise<{ format: DataFormat }>>> = {
  yaml: () => import("./yaml.ts"),
  toml: () => import("./toml.ts"),
};

/** The parsers recurse once for each level of nesting. */
function unlessTooDeep<T>(work: () => T): T | DataFailure {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return { reason: "parser-failed" };
    throw error;
  }
}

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
    const { editor } = this;
    return unlessTooDeep(() => editor.edit(request));
  }

  /** The offsets of the value at a pointer. */
  async locate(pointer: string): Promise<Span | DataFailure> {
    const syntax = await this.syntax();
    return unlessTooDeep(() => locate(syntax, this.text(), pointer));
  }

  /** The splices that give the key at a pointer another name. After those, this `DataFile` is out of date. */
  async rename(pointer: string, name: string): Promise<DataResult | DataFailure> {
    const syntax = await this.syntax();
    return unlessTooDeep(() => renameKey(syntax, this.text(), pointer, name));
  }

  /** Its keys as symbols. Undefined for a file that is no data. */
  async outline(): Promise<Outline | undefined> {
    if (!/^(json|yaml|toml)$/.test(languageOf(this.path).name)) return undefined;
    const syntax = await this.syntax();
    const symbols = unlessTooDeep(() => outlineOf(syntax, this.text()));
    return Array.isArray(symbols) ? { status: "found", symbols, hasErrors: false } : { status: "parser-failed" };
  }

  private async syntax(): Promise<DataSyntax> {
    return (await FORMATS[languageOf(this.path).name]?.())?.format ?? json;
  }
}
