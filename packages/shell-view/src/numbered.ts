// Finds the numbered lines of files in a command's output.
import { dirname } from "node:path";
import { absolutePath, type Files, parseGlob } from "@multiedit/files";
import { EXPANDED, type Pipeline, parseCommand } from "./command.ts";
import { byFile, comparable, hasRow, opener, pathReadings, type Row, type ShownFile, type TextFile } from "./opener.ts";

/** A blank line may have lost the tab after its number, where the output was trimmed. */
const PATHLESS = /^ *(\d+)(?:[-:|\s]| \||(?<=^ +\d+)$)(.*)$/s;
const MAX_NAMED = 50;

/** The files that a command's words may name, each with its folder: as operands, as values of variables, or by a glob. */
async function namesIn(pipelines: readonly Pipeline[], files: Files): Promise<string[][]> {
  const names: string[][] = [];
  for (const { cwd, stages } of pipelines)
    for (const word of stages.flat()) {
      if (word.startsWith("-") || names.length >= MAX_NAMED) continue;
      const name = word.replace(/^\w+=/, "").replace(/\0$/, "");
      const glob = word.endsWith(EXPANDED) && /^[^*]*(\*[^*]*){1,2}$/.test(name) ? parseGlob(cwd, name) : undefined;
      const listed = glob && (await files.list(glob.folder, cwd).catch(() => []));
      for (const path of listed?.filter((candidate) => glob?.regex.test(candidate)) ?? [name]) names.push([cwd, path]);
    }
  return names.slice(0, MAX_NAMED);
}

/**
 * One row for each row of the output whose file is certain. A row that several files have at that number, as a blank
 * one may, belongs to the file whose neighbouring line is certain to stand next to it.
 */
function certainRows(possible: readonly (readonly Row[])[]): Row[] {
  const certain = possible.map((rows) => (rows.length === 1 ? rows[0] : undefined));
  const takeFromNeighbour = (n: number, step: 1 | -1) => {
    const neighbour = certain[n - step];
    certain[n] ??= possible[n].find(({ file, line }) => file === neighbour?.file && line === neighbour.line + step);
  };
  for (let n = 0; n < possible.length; n++) takeFromNeighbour(n, 1);
  for (let n = possible.length - 1; n >= 0; n--) takeFromNeighbour(n, -1);
  return certain.filter((row) => row !== undefined);
}

/**
 * The lines that numbered output shows, whatever command printed it. A row counts only where a candidate file has that
 * text at that number. Output without such rows causes no file access.
 */
export async function numberedLines(command: string, output: string, cwd: string, files: Files): Promise<ShownFile[]> {
  const { pipelines = [] } = parseCommand(command, cwd) ?? {};
  const ofGit = ({ cwd: startedIn, stages: [[program, flag, folder]] }: Pipeline) =>
    program === "git" && flag === "-C" && folder ? absolutePath(startedIn, folder) : startedIn;
  const folders = [...new Set(pipelines.map(ofGit))];
  let names: string[][] | undefined;
  const open = opener(files);
  const possible: Row[][] = [];
  let heading: string[][] = [];
  for (const row of comparable(output).split("\n")) {
    const pathless = PATHLESS.exec(row);
    const readings = folders.flatMap((folder) => pathReadings(row).map((reading) => ({ folder, ...reading })));
    if (pathless) {
      names ??= await namesIn(pipelines, files);
      const line = Number(pathless[1]) - 1;
      const text = pathless[2];
      // Some commands put a space after the number's sign.
      const texts = /^ *\d+ ?[:|] /.test(row) ? [text, text.replace(/^\|? /, "")] : [text];
      for (const [folder, name] of [...heading, ...names])
        for (const candidate of texts) readings.push({ folder, name, line, text: candidate });
    } else if (row !== "--" && row.trim() !== "") {
      heading = folders.map((folder) => [
        folder,
        row.replace(/^[=#*\s-]{2,}>? *| *<?[=#*\s-]{2,}$|:$/g, "").slice(0, 1000),
      ]);
    }
    const found = new Map<TextFile, number>();
    for (const { folder, name, line, text } of readings) {
      const file = await open(folder, name);
      if (file && hasRow(file, line, text)) found.set(file, line);
    }
    possible.push(Array.from(found, ([file, line]) => ({ file, line })));
  }
  return byFile(certainRows(possible));
}

/** The same for pi's grep tool, whose rows are `path:12: text` with the path counted from what was searched. */
export async function grepToolLines(searched: string, output: string, cwd: string, files: Files): Promise<ShownFile[]> {
  const readings = comparable(output).split("\n").flatMap(pathReadings);
  if (readings.length === 0) return [];
  const open = opener(files);
  const root = absolutePath(cwd, searched.replace(/^@/, ""));
  const folder = (await open(cwd, root)) ? dirname(root) : root;
  const rows: Row[] = [];
  for (const { name, line, text } of readings) {
    const file = text.startsWith(" ") && (await open(folder, name));
    if (file && hasRow(file, line, text.slice(1))) rows.push({ file, line });
  }
  return byFile(rows);
}
