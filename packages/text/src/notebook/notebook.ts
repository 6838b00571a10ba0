// A Jupyter notebook as a document: its text is its cells, and its bytes are its JSON.
import { Change, type Span } from "../changes/change.ts";
import { Doc } from "../documents/doc.ts";
import { type Attachments, attach, imageNamed, referencesIn } from "./attachments.ts";
import {
  type Cell,
  cellsOfText,
  freeId,
  labelsOf,
  markerLinesOf,
  startsWithHeader,
  textOfCell,
  textOfCells,
} from "./cells.ts";
import { type Arrivals, readBack } from "./read-back.ts";
import { type Book, writeCells } from "./write.ts";

const NO_ARRIVALS: Arrivals = { cells: new Map(), attachments: {} };

/** A notebook's JSON, its value, and the text of its cells. */
interface Stored {
  readonly json: Doc;
  readonly book: Book;
  readonly text: string;
}

const isCell = (cell: Partial<Cell> | null) =>
  /^(code|markdown|raw)$/.test(String(cell?.cell_type)) &&
  [cell?.source].flat().every((part) => typeof part === "string");

/** Whether a path is a notebook's. */
export const isNotebookPath = (path: string): boolean => /\.ipynb$/i.test(path);

/** A notebook. It remembers the JSON that it was read from, so that cells keep what their text does not show. */
export class Notebook extends Doc {
  private readonly stored: Stored;
  /** From the stored cells' text to this one. */
  private readonly change: Change;
  private readonly arrivals: Arrivals;
  private written?: Doc;

  private constructor(stored: Stored, change = new Change(stored.text.length), arrivals = NO_ARRIVALS) {
    super(change.apply(stored.text));
    this.stored = stored;
    this.change = change;
    this.arrivals = arrivals;
    if (change.splices.length === 0) this.written = stored.json;
  }

  /** The notebook that some JSON is, or words for why its cells cannot be read. */
  static read(json: Doc): Notebook | string {
    try {
      const book: Book = JSON.parse(json.text);
      if (!Array.isArray(book?.cells)) return "it has no list of `cells`";
      const bad = book.cells.findIndex((cell) => !isCell(cell));
      if (bad >= 0) return `/cells/${bad} lacks a \`cell_type\` or a \`source\``;
      return new Notebook({ json, book, text: textOfCells(book.cells) });
    } catch (error) {
      return (error as Error).message.slice(0, 200);
    }
  }

  /** `doc` as cells, if it is JSON whose cells can be read. */
  static orJson(doc: Doc): Doc {
    const read = doc instanceof Notebook || doc.kind ? doc : Notebook.read(doc);
    return typeof read === "string" ? doc : read;
  }

  /** A new notebook of these cells, with the kernel of `model`. */
  static ofCells(text: string, model?: Notebook): Notebook {
    const { kernelspec, language_info } = model?.stored.book.metadata ?? {};
    const book = { cells: [], metadata: { kernelspec, language_info }, nbformat: 4, nbformat_minor: 5 };
    const empty = Notebook.read(new Doc(`${JSON.stringify(book, null, 1)}\n`)) as Notebook;
    return empty.withText(text) as Notebook;
  }

  get json(): Doc {
    if (!this.written) {
      const { json, book, text: originalText } = this.stored;
      const { change, text, arrivals } = this;
      const cells = readBack({ cells: book.cells, originalText, change, text, arrivals });
      this.written = json.apply(new Change(json.text.length, [writeCells(json.text, book, cells)]));
    }
    return this.written;
  }

  /** Whether its code is Python, as it is taken to be where it does not say. */
  get isPython(): boolean {
    const { kernelspec, language_info } = this.stored.book.metadata ?? {};
    return /python/i.test(String(kernelspec?.language ?? language_info?.name ?? kernelspec?.name ?? "python"));
  }

  override get raw(): string {
    return this.json.raw;
  }

  override get bytes(): Uint8Array {
    return this.json.bytes;
  }

  override apply(change: Change): Doc {
    return new Notebook(this.stored, this.change.compose(change), this.arrivals);
  }

  /** How many of this notebook's cells `later` lacks. Cells without ids can only be counted. */
  cellsMissingFrom(later: Notebook): number {
    const { cells } = this.stored.book;
    const laterCells = later.stored.book.cells;
    const laterIds = new Set(laterCells.map(({ id }) => id));
    if (cells.some(({ id }) => id === undefined)) return Math.max(0, cells.length - laterCells.length);
    return cells.filter(({ id }) => !laterIds.has(id)).length;
  }

  /**
   * Makes ready for whole lines of `source` to land here. Gives those lines as they are to be inserted, and this
   * notebook with what their text does not show: outputs, attachments and metadata. With `keepsLabels`, the cells
   * leave this very notebook, so their labels are not taken.
   */
  receive(source: Notebook, span: Span, { keepsLabels = false } = {}): { notebook: Notebook; text: string } {
    const lines = source.text.slice(span.from, span.to);
    const firstHeader = markerLinesOf(lines).find(({ from, to }) => startsWithHeader(lines.slice(from, to)));
    const headless = lines.slice(0, firstHeader?.from);
    const { text: leading, attachments } = this.receiveLines(source, span.from, headless);

    const cells = new Map(this.arrivals.cells);
    const labelsInText = cellsOfText(this.text).map(({ label }) => label);
    const taken = new Set([...labelsOf(this.stored.book.cells), ...cells.keys(), ...labelsInText]);
    const originals = source.cellsByLabel();
    let text = leading;
    for (const written of cellsOfText(lines.slice(headless.length))) {
      const original = originals.get(written.label ?? "");
      const label = keepsLabels && written.label ? written.label : freeId(written.label ?? "", written.source, taken);
      taken.add(label);
      if (original && !keepsLabels) cells.set(label, { ...original });
      text += textOfCell({ ...original, cell_type: written.type, source: written.source }, label);
    }
    return { notebook: new Notebook(this.stored, this.change, { cells, attachments }), text };
  }

  /** Lines that come without their header join a cell here. They leave its outputs, and bring the images that they show. */
  private receiveLines(source: Notebook, offset: number, lines: string): { text: string; attachments: Attachments } {
    const holder = cellsOfText(source.text).findLast(({ from }) => from <= offset);
    const offered = { ...source.arrivals.attachments, ...source.cellsByLabel().get(holder?.label ?? "")?.attachments };
    const images = referencesIn(lines).map(({ name }) => imageNamed(name, offered));
    const summary = markerLinesOf(lines).at(-1);
    const withoutSummary = summary ? lines.slice(0, summary.from) + lines.slice(summary.to) : lines;
    const attached = attach(withoutSummary, images, this.imagesByName());
    const shown = referencesIn(attached.source).map(({ name }) => imageNamed(name, attached.attachments));
    const brought = Object.entries(attached.attachments).filter(([, image]) => shown.includes(image));
    return { text: attached.source, attachments: { ...this.arrivals.attachments, ...Object.fromEntries(brought) } };
  }

  private cellsByLabel(): Map<string, Cell> {
    const { cells } = this.stored.book;
    const labelled = labelsOf(cells).map((label, index) => [label, cells[index]] as const);
    return new Map([...labelled, ...this.arrivals.cells]);
  }

  /** The images of all cells. A name that several cells use has the list of their images, which equals no image. */
  private imagesByName(): Attachments {
    const holders = [...this.cellsByLabel().values(), this.arrivals];
    const entries = holders.flatMap(({ attachments }) => Object.entries(attachments ?? {}));
    const byName = Map.groupBy(entries, ([name]) => name);
    return Object.fromEntries(Array.from(byName, ([name, named]) => [name, named.length > 1 ? named : named[0][1]]));
  }
}

/** A file's text as it is on disk: for a notebook, its JSON. */
export const stored = <D extends Doc | undefined>(doc: D): D | Doc => (doc instanceof Notebook ? doc.json : doc);
