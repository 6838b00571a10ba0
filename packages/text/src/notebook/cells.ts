// A notebook's cells as one text, and back. Each cell is a header line, its source, and a line that sums up its outputs.
import { hash } from "node:crypto";
import type { Span } from "../changes/change.ts";

/** A cell as nbformat has it. */
export interface Cell {
  readonly cell_type: string;
  readonly source: string | readonly string[];
  readonly id?: unknown;
  readonly outputs?: unknown;
  /** Images by name. The cell's Markdown refers to one as `attachment:NAME`. */
  readonly attachments?: Readonly<Record<string, unknown>>;
}

/** A cell as a text has it. `from` and `to` are the offsets of its source. */
export interface WrittenCell extends Span {
  readonly type: string;
  /** Names the cell that it was. */
  readonly label?: string;
  readonly source: string;
  readonly hasOutputs: boolean;
}

/** Says whether a line that starts as a summary of outputs is one. `isLast` is set if no source follows it in its cell. */
export type IsSummary = (line: Span, isLast: boolean) => boolean;

/** What nbformat allows as an id. */
const CELL_ID = /^[\w-]{1,64}$/;
/** How a header line and a summary line start. */
const MARKER = "# %%";
const HEADER = /^# %%(?: +\[(code|markdown|md|raw)\])?(?: +\[([\w-]+)\])?(?: +(.*?))? *$/;
const SUMMARY = `${MARKER}>`;
const MAX_GIST = 60;

function joined(text: unknown): string {
  if (Array.isArray(text)) return text.join("");
  return typeof text === "string" ? text : "";
}

/** A cell's source, with LF endings. */
export const sourceOf = ({ source }: Cell): string => joined(source).replaceAll("\r\n", "\n");

/** A cell is known by its id, or else by a hash of its source: a number would come to mean another cell. */
export function labelsOf(cells: readonly Cell[]): string[] {
  const byId = Map.groupBy(cells, ({ id }) => id);
  const counts = new Map<string, number>();
  return cells.map((cell) => {
    const { id } = cell;
    if (typeof id === "string" && CELL_ID.test(id) && byId.get(id)?.length === 1) return id;
    const label = hash("sha256", sourceOf(cell)).slice(0, 4);
    const count = (counts.get(label) ?? Number(byId.has(label))) + 1;
    counts.set(label, count);
    return count === 1 ? label : `${label}-${count}`;
  });
}

/** `wanted` if that is a valid id and not `taken`, and otherwise one made from the cell's source. */
export function freeId(wanted: string, source: string, taken: ReadonlySet<unknown>): string {
  let id = wanted;
  while (!CELL_ID.test(id) || taken.has(id)) id = hash("sha256", `${id} ${source}`).slice(0, 8);
  return id;
}

function gistOf(output: { ename?: unknown; evalue?: unknown; text?: unknown; data?: Record<string, unknown> } | null) {
  const { ename, evalue, text, data } = output ?? {};
  const image = Object.keys(data ?? {}).find((type) => type.startsWith("image/"));
  const whole = ename
    ? `${ename}: ${evalue}`
    : (image ?? joined(text ?? data?.["text/plain"] ?? Object.keys(data ?? {})));
  const lines = whole.trim().split("\n");
  const first = lines[0]
    .slice(0, MAX_GIST)
    .replace(/\p{Cc}/gu, " ")
    .toWellFormed();
  if (lines.length > 1) return `${first} … (${lines.length} lines)`;
  return lines[0].length > MAX_GIST ? `${first}…` : first;
}

/** The line that sums up a cell's outputs, if it has any. */
export function summaryOf({ outputs }: Cell): string | undefined {
  if (!Array.isArray(outputs) || outputs.length === 0) return undefined;
  const shown = outputs.find((output) => output?.ename) ?? outputs[0];
  const count = outputs.length > 1 ? `${outputs.length} outputs: ` : "";
  return `${SUMMARY} ${count}${gistOf(shown)}`;
}

/** The text of one cell. A line of source that looks like a header gets a backslash after its `#`. */
export function textOfCell(cell: Cell, label: string): string {
  const needsType = cell.cell_type !== "code" || /^(code|markdown|md|raw)$/.test(label);
  const header = needsType ? `${MARKER} [${cell.cell_type}] [${label}]` : `${MARKER} [${label}]`;
  const lines = [header, sourceOf(cell).replace(/(?<=^|\n)#(?=\\* %%)/g, "#\\"), summaryOf(cell)];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The text of all cells. */
export function textOfCells(cells: readonly Cell[]): string {
  const labels = labelsOf(cells);
  return cells.map((cell, index) => textOfCell(cell, labels[index])).join("");
}

/** A header line, if there is one, and the lines below it. */
interface Section {
  readonly header?: RegExpExecArray;
  readonly from: number;
  readonly lines: (Span & { readonly text: string })[];
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ from: 0, lines: [] }];
  let from = 0;
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const to = from + line.length;
    const header = HEADER.exec(line);
    if (header) sections.push({ header, from: to + 1, lines: [] });
    else sections[sections.length - 1].lines.push({ from, to, text: line });
    from = to + 1;
  }
  return sections;
}

/** Text above the first header is a code cell, and words after a header become its first line. */
export function cellsOfText(text: string, isSummary: IsSummary = () => true): WrittenCell[] {
  const cells = sectionsOf(text).map(({ header, from, lines }): WrittenCell => {
    const [, type = "code", label, title] = header ?? [];
    const last = lines.findLast((line) => line.text.trim() !== "");
    const kept = lines.filter((line) => !line.text.startsWith(SUMMARY) || !isSummary(line, line === last));
    const unescaped = kept.map((line) => line.text.replace(/^#\\(?=\\* %%)/, "#"));
    return {
      type: type === "md" ? "markdown" : type,
      label,
      source: (title ? [`# ${title}`, ...unescaped] : unescaped).join("\n"),
      hasOutputs: kept.length < lines.length,
      from,
      to: kept.length > 0 ? Math.min(kept[kept.length - 1].to + 1, text.length) : from,
    };
  });
  return cells[0].source.trim() === "" ? cells.slice(1) : cells;
}

/** Whether the first line of a text is a cell's header. */
export const startsWithHeader = (text: string): boolean => HEADER.test(text.split("\n", 1)[0]);

/** The header lines and summary lines of a text, each with its newline. */
export function markerLinesOf(text: string): Span[] {
  const lines = [...text.matchAll(/(?<=^|\n)# %%[^\n]*\n?/g)];
  const markers = lines.filter(([line]) => line.startsWith(SUMMARY) || startsWithHeader(line));
  return markers.map(({ 0: line, index }) => ({ from: index, to: index + line.length }));
}
