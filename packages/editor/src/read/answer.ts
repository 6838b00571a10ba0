// What an item of `read` wants shown. The page then decides how much of it fits.
import type { Doc, Span } from "@multiedit/text";
import type { ErrorCode } from "../types.ts";
import type { Labels } from "./outcome.ts";

/** A file that has been read. `path` is real, and `name` is how the model knows it. */
export interface TextFile {
  readonly path: string;
  readonly name: string;
  readonly doc: Doc;
}

/** Some lines of a file, as they are. */
export interface Excerpt {
  readonly file: TextFile;
  readonly span: Span;
  readonly labels: Labels;
  /** The heading for the part of `span` that is shown, if that needs one. */
  heading(shown: Span): Promise<string | undefined> | string | undefined;
}

/** A row that stands for one line of a file. */
export interface Row {
  readonly text: string;
  readonly line: number;
  /** What the row lets the model do: replace the `line`, only point at it by its `label`, or `nothing`. */
  readonly gives: "line" | "label" | "nothing";
}

/** Single lines of a file, such as the matches of a search, under a heading. */
export interface RowList {
  readonly file: TextFile;
  readonly heading: string;
  readonly labels: Labels;
  readonly rows: readonly Row[];
}

/** Where the page ran out of room. */
export interface Cut {
  readonly file: TextFile;
  readonly line: number;
}

/** The answer to one item. */
export interface Answer {
  readonly parts: readonly (Excerpt | RowList)[];
  /** Lines to put above the parts, and below them. */
  readonly preface?: readonly string[];
  readonly notes: readonly string[];
  /** The words for where the answer ends, in place of the usual ones. */
  ending?(cut: Cut | undefined): string[];
}

/** Why an item has no answer. With `path`, the file is there but is not text: the host may show it its own way. */
export interface Miss {
  readonly code: ErrorCode;
  readonly message: string;
  readonly path?: string;
}

/** Whether a result is a `Miss`. */
export const isMiss = (result: object): result is Miss => "code" in result;

/** Whether a part of an answer is an `Excerpt`. */
export const isExcerpt = (part: Excerpt | RowList): part is Excerpt => "span" in part;
