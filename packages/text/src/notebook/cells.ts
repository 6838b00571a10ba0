// A notebook's cells as one text, and back. Each cell is a header line, its source, and a line for its outputs.
import { hash } from "node:crypto";

/** A cell as nbformat has it. */
export interface Cell {
  readonly cell_type: string;
  readonly source: string | readonly string[];
  readonly id?: unknown;
  readonly outputs?: unknown;
}

/** A cell as a text has it. `label` names the cell that it was, and `from` and `to` are the offsets of its source. */
export interface WrittenCell {
  readonly type: string;
  readonly label?: string;
  readonly source: string;
  readonly hasOutputs: boolean;
  readonly from: number;
  readonly to: number;
}

/** What nbformat allows as an id. */
export const CELL_ID = /^[\w-]{1,64}$/;
const HEADER = /^# %%(?: +\[(code|markdown|md|raw)\])?(?: +\[([\w-]+)\])?(?: +(.*?))? *$/;
const OUTPUTS = "# %%> ";
const MAX_GIST = 60;

const joined = (text: unknown): string => (Array.isArray(text) ? text.join("") : typeof text === "string" ? text : "");

/** A cell's source, with LF endings. */
export const sourceOf = ({ source }: Cell): string => joined(source).replaceAll("\r\n", "\n");

/** A cell is known by its id, or else by a hash of its source: a number would come to mean another cell. */
export function labelsOf(cells: readonly Cell[]): string[] {
  const [byId, counts] = [Map.groupBy(cells, ({ id }) => id), new Map<string, number>()];
  return cells.map((cell) => {
    const { id } = cell;
    if (typeof id === "string" && CELL_ID.test(id) && byId.get(id)?.length === 1) return id;
    const label = hash("sha256", sourceOf(cell)).slice(0, 4);
    const count = (counts.get(label) ?? Number(byId.has(label))) + 1;
    counts.set(label, count);
    return count === 1 ? label : `${label}-${count}`;
  });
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
  return first + (lines.length > 1 ? ` … (${lines.length} lines)` : lines[0].length > MAX_GIST ? "…" : "");
}

/** A line of source that looks like a header gets a backslash after its `#`. */
export function textOfCells(cells: readonly Cell[]): string {
  const labels = labelsOf(cells);
  const parts = cells.map((cell, n) => {
    const [source, outputs] = [sourceOf(cell), Array.isArray(cell.outputs) ? cell.outputs : []];
    const isPlain = cell.cell_type === "code" && !/^(code|markdown|md|raw)$/.test(labels[n]);
    const shown = outputs.find((output) => output?.ename) ?? outputs[0];
    return [
      `# %%${isPlain ? "" : ` [${cell.cell_type}]`} [${labels[n]}]\n`,
      source && `${source.replace(/(?<=^|\n)#(?=\\* %%)/g, "#\\")}\n`,
      outputs.length > 0
        ? `${OUTPUTS}${outputs.length > 1 ? `${outputs.length} outputs: ` : ""}${gistOf(shown)}\n`
        : "",
    ].join("");
  });
  return parts.join("");
}

/** Text above the first header is a code cell, and words after a header become its first line. */
export function cellsOfText(text: string): WrittenCell[] {
  const cells = [
    { type: "code", label: undefined as string | undefined, lines: [] as string[], hasOutputs: false, from: 0, to: 0 },
  ];
  let offset = 0;
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const [header, type = "code", label, title] = HEADER.exec(line) ?? [];
    offset += line.length + 1;
    const last = cells[cells.length - 1];
    if (header)
      cells.push({
        type: type.replace("md", "markdown"),
        label,
        lines: title ? [`# ${title}`] : [],
        hasOutputs: false,
        from: offset,
        to: offset,
      });
    else if (line.startsWith(OUTPUTS.trim())) last.hasOutputs = true;
    else {
      last.lines.push(line.replace(/^#\\(?=\\* %%)/, "#"));
      last.to = Math.min(offset, text.length);
    }
  }
  const all = cells.map(({ lines, ...cell }) => ({ ...cell, source: lines.join("\n") }));
  return all[0].source.trim() === "" ? all.slice(1) : all;
}
