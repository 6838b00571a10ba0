// Recognises a command that only shows lines of files, by working out what it must have printed.
import type { Files } from "@multiedit/files";
import { type Pipeline, parseCommand } from "./command.ts";
import { isDumpOf } from "./displays.ts";
import { byFile, comparable, type Open, opener, type Row, type ShownFile } from "./opener.ts";
import { searchRows } from "./search-rows.ts";
import { parseStage, type Searcher, type Viewer } from "./stages.ts";
import { fromOperands, type Stream, streamOf, through } from "./stream.ts";

/** The lines that such a command showed. */
export interface PureView {
  readonly files: readonly ShownFile[];
  /** The same lines in the order in which the command printed them. */
  readonly sections: readonly Section[];
  /** Output that the rows do not replace, and that goes before or after them: a dump, or what `wc` printed. */
  readonly before: string;
  readonly after: string;
}

/** Lines of one file that were printed one after the other, in the file's order. */
export interface Section extends ShownFile {
  /** A search with context sets its groups of lines apart, and one without does not. */
  readonly by: "viewer" | "search" | "search-with-context";
}

function sectionsOf(rows: readonly Row[], by: Section["by"]): Section[] {
  const runs: Row[][] = [];
  for (const [n, row] of rows.entries()) {
    if (row.file === rows[n - 1]?.file && row.line > rows[n - 1].line) runs[runs.length - 1].push(row);
    else runs.push([row]);
  }
  return runs.map((run) => ({ ...byFile(run)[0], by }));
}

/** A larger output is not taken for a view. */
export interface ViewLimits {
  readonly maxFiles: number;
  readonly maxRows: number;
}

/** Viewers, then perhaps a search. What follows a search only drops lines, which changes nothing for us. */
interface Shape {
  readonly cwd: string;
  readonly viewers: readonly Viewer[];
  readonly search?: Searcher;
}

function shapeOf({ cwd, stages: commands }: Pipeline): Shape | undefined {
  const stages = commands.flatMap((words) => parseStage(words) ?? []);
  if (stages.length < commands.length || stages.slice(1).some(({ operands }) => operands.length > 0)) return undefined;
  const searchAt = stages.findIndex(({ kind }) => kind === "search");
  const viewers = (searchAt < 0 ? stages : stages.slice(0, searchAt)) as Viewer[];
  if (viewers[0]?.operands.length === 0) return undefined;
  // After a dump, lines of output are no longer lines of the file.
  const dumpsMidway = viewers.some(({ displays }, n) => {
    const feedsViewer = n < viewers.length - 1 && commands[n][0] !== "cat";
    return displays && (searchAt >= 0 || feedsViewer);
  });
  if (dumpsMidway) return undefined;
  if (searchAt < 0) return { cwd, viewers };
  const onlyDrops = stages
    .slice(searchAt + 1)
    .every((stage) => (stage.kind === "search" ? !stage.numbered : !stage.numbers && !stage.displays));
  return onlyDrops ? { cwd, viewers, search: stages[searchAt] as Searcher } : undefined;
}

async function inputOf({ cwd, viewers, search }: Shape, open: Open): Promise<Stream | undefined> {
  const [first, ...rest] = viewers;
  if (first) {
    const stream = await fromOperands(first, cwd, open);
    return stream && rest.reduce((input, viewer) => through(viewer, input), stream);
  }
  const file = search?.operands.length === 1 ? await open(cwd, search.operands[0]) : undefined;
  return file && streamOf(file);
}

/**
 * The lines that a command's output shows, if the command only views or searches files and the output is exactly
 * what those files hold. Undefined in any doubt. The command is never run.
 */
export async function pureView(
  command: string,
  output: string,
  cwd: string,
  files: Files,
  limits: ViewLimits,
): Promise<PureView | undefined> {
  const parsed = parseCommand(command, cwd);
  if (!parsed?.isPlain) return undefined;
  const last = parsed.pipelines.at(-1)?.stages;
  const endsInCount = last?.length === 1 && last[0][0] === "wc";
  const shapes = parsed.pipelines.slice(0, endsInCount ? -1 : undefined).map(shapeOf);
  if (shapes.length === 0 || shapes.includes(undefined)) return undefined;
  const displays = shapes.some((shape) => shape?.viewers.some((viewer) => viewer.displays));
  if (displays && shapes.length > 1) return undefined;

  const open = opener(files);
  const rows: Row[] = [];
  const sections: Section[] = [];
  let rest = comparable(output);
  for (const shape of shapes as Shape[]) {
    const input = await inputOf(shape, open);
    if (!input && shape.viewers.length > 0) return undefined;
    if (shape.search) {
      const lines = rest === "" ? [] : rest.replace(/\n$/, "").split("\n");
      const found = await searchRows(lines, { numbered: shape.search.numbered, input, cwd: shape.cwd, open });
      if (!found) return undefined;
      for (const row of found.rows) rows.push(row);
      sections.push(
        ...sectionsOf(found.rows, lines.slice(0, found.used).includes("--") ? "search-with-context" : "search"),
      );
      rest = lines
        .slice(found.used)
        .map((line) => `${line}\n`)
        .join("");
    } else if (input) {
      if (input.length > limits.maxRows + limits.maxFiles) return undefined;
      const printed = Array.from({ length: input.length }, (_, index) => input.at(index));
      const printedRows = printed.flatMap(({ row }) => row ?? []);
      rows.push(...printedRows);
      sections.push(...sectionsOf(printedRows, "viewer"));
      const raw = printed.map(({ text }) => text).join("");
      const expected = comparable(raw);
      const dumper = shape.viewers.at(-1)?.dumper;
      // Some viewers end an unterminated line, and some hosts drop the last newline.
      if (dumper ? !isDumpOf(dumper, rest, raw) : !`${rest}\n`.startsWith(expected)) return undefined;
      rest = dumper ? "" : rest.slice(expected.length);
    }
  }
  const shown = byFile(rows);
  const leftOver = endsInCount
    ? rest.split("\n").some((line) => !/^ *(\d|$)/.test(line))
    : rest !== "" && rest !== "\n";
  if (leftOver || rows.length === 0 || rows.length > limits.maxRows || shown.length > limits.maxFiles) return undefined;
  return {
    files: shown,
    sections,
    before: displays ? output : "",
    after: endsInCount && !displays ? rest.replace(/^\n/, "") : "",
  };
}
