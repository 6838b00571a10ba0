// Measures outlines of real code.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@multiedit/editor";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import type { Table } from "./table.ts";
import { tokensOf } from "./tokenizer.ts";

const MIN_LINES = 200;
const CORPORA = {
  "zod's sources": "packages/requests/node_modules/zod/src",
  "pi's examples": "node_modules/@earendil-works/pi-coding-agent/examples",
};

/** What the outlines of real files cost in tokens and in time. `PYTHON_LIB` adds a folder of Python. */
export async function outline(): Promise<Table> {
  const { editor, close } = await openWorkspace(workspace(), { stateFolder: workspace() });
  const { PYTHON_LIB } = process.env;
  const folders = Object.entries(CORPORA).map(([name, folder]) => [name, realpathSync(join(REPOSITORY, folder))]);
  const rows: (string | number)[][] = [];
  for (const [name, folder] of [...folders, ...(PYTHON_LIB ? [["Python's library", PYTHON_LIB]] : [])]) {
    const files: { plain: number; outline: number; msPerLine: number; lines: number }[] = [];
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!/\.(ts|py)$/.test(file) || /test|locales|encodings|node_modules|site-packages/.test(file)) continue;
      const path = join(folder, file);
      const text = readFileSync(path, "utf8");
      const lines = text.split("\n").length;
      if (lines < MIN_LINES) continue;
      const start = performance.now();
      const outcome = await editor.read({ path, outline: true });
      const msPerLine = (performance.now() - start) / lines;
      if (outcome.ok) files.push({ plain: tokensOf(text), outline: tokensOf(outcome.text), msPerLine, lines });
    }
    const sum = (key: "plain" | "outline") => files.reduce((total, file) => total + file[key], 0);
    // The first file also loads the grammar.
    const times = files
      .slice(1)
      .filter(({ lines }) => lines >= 1000)
      .map(({ msPerLine }) => msPerLine)
      .sort((a, b) => a - b);
    const over = files.filter((file) => file.outline > file.plain / 4).length;
    rows.push([
      name,
      files.length,
      (sum("outline") / sum("plain")).toFixed(2),
      over,
      times.length > 0 ? Math.round(2000 * times[times.length >> 1]) : "",
    ]);
  }
  await close();
  return {
    title: "Outlines",
    head: ["Code", "Files", "Tokens, outline to file", "Files over a quarter", "ms for 2,000 lines"],
    rows,
  };
}
