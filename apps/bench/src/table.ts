// A benchmark's figures as a Markdown table.
type Cell = string | number;

/** One section of the report. */
export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ratio = (ours: number, theirs: number): string => (ours / theirs).toFixed(2);

const spelled = (cell: Cell) => (typeof cell === "number" ? Math.round(cell).toLocaleString("en") : cell);

export function markdown({ title, head, rows }: Table): string {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(spelled).join(" | ")} |`);
  return `## ${title}\n\n${lines.join("\n")}\n`;
}

/** How many milliseconds some work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
