// Predicts the output of viewers such as `cat` and `head`.
import { escaped } from "./displays.ts";
import type { Open, Row, TextFile } from "./opener.ts";
import type { Viewer } from "./stages.ts";

/** A line of output with its newline, and the line of a file that it shows, if any. */
interface Printed {
  readonly text: string;
  readonly row?: Row;
}

/** Lines of output, worked out on demand: most of a large file never reaches the end of a pipe. */
export interface Stream {
  readonly length: number;
  at(index: number): Printed;
}

/** A whole file, as `cat` prints it. */
export const streamOf = (file: TextFile): Stream => ({
  length: file.doc.lineCount,
  at: (line) => ({ text: file.doc.rawLine(line), row: { file, line } }),
});

function concat(streams: readonly Stream[]): Stream {
  return streams.reduce((a, b) => ({
    length: a.length + b.length,
    at: (index) => (index < a.length ? a.at(index) : b.at(index - a.length)),
  }));
}

/** What `viewer` prints of `input`. */
export function through(viewer: Viewer, input: Stream): Stream {
  const picked = viewer.pick(input.length);
  let count = 0;
  const numbers =
    viewer.numbers === "nonblank" ? picked.map((index) => (input.at(index).text === "\n" ? 0 : ++count)) : undefined;
  return {
    length: picked.length,
    at(index) {
      const { text, row } = input.at(picked[index]);
      const printed = { row, text: viewer.escapes ? escaped(text, viewer.escapes) : text };
      if (!viewer.numbers) return printed;
      const number = numbers?.[index] ?? index + 1;
      return { ...printed, text: (number ? `${String(number).padStart(6)}\t` : " ".repeat(7)) + printed.text };
    },
  };
}

/** What `viewer` prints of the files that it names. */
export async function fromOperands(viewer: Viewer, cwd: string, open: Open): Promise<Stream | undefined> {
  const inputs: Stream[] = [];
  for (const name of viewer.operands) {
    const file = await open(cwd, name);
    if (!file) return undefined;
    inputs.push(streamOf(file));
  }
  if (!viewer.headers || inputs.length === 1) return through(viewer, concat(inputs));
  const header = (n: number): Stream => ({
    length: 1,
    at: () => ({ text: `${n > 0 ? "\n" : ""}==> ${viewer.operands[n]} <==\n` }),
  });
  return concat(inputs.flatMap((input, n) => [header(n), through(viewer, input)]));
}
