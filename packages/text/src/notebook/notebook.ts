// A Jupyter notebook as a document: its text is its cells, and its bytes are its JSON.
import { Change } from "../change.ts";
import { Doc } from "../doc.ts";
import { type Cell, cellsOfText, textOfCells } from "./cells.ts";
import { type Book, writeCells } from "./write.ts";

const EMPTY = `${JSON.stringify({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;

const isCell = (cell: Partial<Cell> | null) =>
  /^(code|markdown|raw)$/.test(String(cell?.cell_type)) &&
  [cell?.source].flat().every((part) => typeof part === "string");

/** Whether a path is a notebook's. */
export const isNotebookPath = (path: string): boolean => /\.ipynb$/i.test(path);

export class Notebook extends Doc {
  /** The JSON that the cells were read from, and its value. */
  private readonly base: { readonly json: Doc; readonly book: Book };
  private written?: Doc;

  private constructor(text: string, base: Notebook["base"], written?: Doc) {
    super(text);
    this.base = base;
    this.written = written;
  }

  /** The notebook that some JSON is, or words for why its cells cannot be read. */
  static read(json: Doc): Notebook | string {
    try {
      const book: Book = JSON.parse(json.text);
      if (!Array.isArray(book?.cells)) return "it has no list of `cells`";
      const bad = book.cells.findIndex((cell) => !isCell(cell));
      if (bad >= 0) return `/cells/${bad} lacks a \`cell_type\` or a \`source\``;
      return new Notebook(textOfCells(book.cells), { json, book }, json);
    } catch (error) {
      return (error as Error).message.slice(0, 200);
    }
  }

  /** `doc` as cells, if it is JSON whose cells can be read. */
  static orJson(doc: Doc): Doc {
    const read = doc instanceof Notebook || doc.kind ? doc : Notebook.read(doc);
    return typeof read === "string" ? doc : read;
  }

  /** A new notebook of these cells. */
  static ofCells(text: string): Doc {
    return (Notebook.read(new Doc(EMPTY)) as Notebook).withText(text);
  }

  get json(): Doc {
    const { json, book } = this.base;
    this.written ??= json.apply(new Change(json.text.length, [writeCells(json.text, book, cellsOfText(this.text))]));
    return this.written;
  }

  /** Whether its code is Python, as it is taken to be where it does not say. */
  get isPython(): boolean {
    const { kernelspec, language_info } = this.base.book.metadata ?? {};
    return /python/i.test(String(kernelspec?.language ?? language_info?.name ?? kernelspec?.name ?? "python"));
  }

  override get raw(): string {
    return this.json.raw;
  }

  override get bytes(): Uint8Array {
    return this.json.bytes;
  }

  override apply(change: Change): Doc {
    return new Notebook(change.apply(this.text), this.base);
  }
}

/** A file's text as it is on disk: for a notebook, its JSON. */
export const stored = <D extends Doc | undefined>(doc: D): D | Doc => (doc instanceof Notebook ? doc.json : doc);
