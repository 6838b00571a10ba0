// Finds the numbered lines of files in a command's output.
import { basename, dirname } from "node:path";
import { absolutePath, type Files } from "@multiedit/files";
import { parseCommand } from "./command.ts";
import { byFile, comparable, hasRow, opener, pathReadings, type Row, type ShownFile, type TextFile } from "./opener.ts";

const PATHLESS = /^(?: *(\d+)\t|(\d+)[:-])(.*)$/s;
const MAX_NAMED = 50;

function numbersLines(words: readonly string[]): boolean {
  const asksForNumbers = words.some((word) =>
    /^(-[a-zA-Z]*[nbp][a-zA-Z\d]*|--number.*|--line-number|--pretty)$/.test(word),
  );
  return words.some(
    (word) => basename(word) === "nl" || (asksForNumbers && /^(cat|[ef]?grep|rg)$/.test(basename(word))),
  );
}

/**
 * The lines that numbered output shows (`cat -n`, `nl`, `grep -n`, `rg -n`), whatever else the command does. A row
 * counts only where exactly one candidate file has that text at that number. Other output causes no file access.
 */
export async function numberedLines(command: string, output: string, cwd: string, files: Files): Promise<ShownFile[]> {
  const { pipelines = [] } = parseCommand(command, cwd) ?? {};
  const folders = [
    ...new Set(pipelines.filter(({ stages }) => stages.some(numbersLines)).map((pipeline) => pipeline.cwd)),
  ];
  if (folders.length === 0) return [];
  const names = pipelines
    .flatMap((pipeline) => pipeline.stages.flatMap((words) => words.slice(1)).map((word) => [pipeline.cwd, word]))
    .filter(([, word]) => !word.startsWith("-"))
    .slice(0, MAX_NAMED);

  const open = opener(files);
  const rows: Row[] = [];
  let heading: string[][] = [];
  for (const row of comparable(output).split("\n")) {
    const pathless = PATHLESS.exec(row);
    const readings = folders.flatMap((folder) => pathReadings(row).map((reading) => ({ folder, ...reading })));
    if (pathless) {
      const [line, text] = [Number(pathless[1] ?? pathless[2]) - 1, pathless[3]];
      readings.push(...[...heading, ...names].map(([folder, name]) => ({ folder, name, line, text })));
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
    if (found.size === 1) for (const [file, line] of found) rows.push({ file, line });
  }
  return byFile(rows);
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
