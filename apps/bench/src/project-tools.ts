// What formatting and the type check add to an edit of one file, once warm, in a project of 300 files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openWorkspace } from "@multiedit/editor";
import type { EditorSettings } from "@multiedit/editor/settings";
import { installFormatters, type Tree, workspace } from "@multiedit/testkit";
import { times } from "./fixtures.ts";
import { median, type Table, timed } from "./table.ts";

const FILES = 300;
const WARM_UP = 5;
const ROUNDS = 15;

/** Ten functions. In a script, each calls one of the first file's. */
const MODULES: Record<string, (n: number) => string> = {
  ts: (n) =>
    (n > 0 ? 'import { f0x0 } from "./m0";\n\n' : "") +
    times(
      10,
      (k) => `export function f${n}x${k}(a: number): number {\n  return ${n > 0 ? "f0x0(a)" : "a"} + ${k};\n}\n`,
    ).join("\n"),
  py: (n) => times(10, (k) => `def f${n}x${k}(a):\n    return a + ${k}\n`).join("\n\n"),
};

/** An untidy change inside a function, and one of a signature that every file uses. */
const untidy = (round: number) => ({ regex: "(?<=f0x1\\(.*\\n.*a) ?\\+ ?\\d+", new: `+${100 + round}` });
const signature = (round: number) => ({ regex: "(?<=f0x0\\(a: number)[^)]*", new: `, b${round} = 0` });
const TSCONFIG = { "tsconfig.json": '{"compilerOptions": {"strict": true, "module": "preserve", "types": []}}' };

const JOBS: [name: string, ending: string, config: Tree, step: typeof untidy, said: string][] = [
  ["Prettier", "ts", { ".prettierrc": "{}" }, untidy, "by Prettier"],
  ["Biome", "ts", { "biome.json": '{"formatter": {"indentStyle": "space"}}' }, untidy, "by Biome"],
  ["oxfmt", "ts", { ".oxfmtrc.json": "{}" }, untidy, "by oxfmt"],
  ["ruff", "py", { "ruff.toml": "" }, untidy, "by ruff"],
  ["Types, inside a function", "ts", TSCONFIG, untidy, "types: ok"],
  ["Types, of a function that all files use", "ts", TSCONFIG, signature, "types: ok"],
];

/** The resident memory of the children of this process that are neither the parser nor a watchdog. */
export function childrenMegabytes(): number {
  const rows = execFileSync("ps", ["-o", "rss=,args=", "--ppid", String(process.pid)], { encoding: "utf8" });
  const tools = rows.split("\n").filter((row) => /--lsp|--api|worker/.test(row));
  return tools.reduce((sum, row) => sum + Number.parseInt(row, 10), 0) / 1024;
}

export async function projectTools(): Promise<Table> {
  const rows = [];
  for (const [name, ending, config, stepOf, said] of JOBS) {
    const files = Object.fromEntries(times(FILES, (n) => [`m${n}.${ending}`, MODULES[ending](n)]));
    const cwd = workspace({ ...config, ...files }, { git: true });
    installFormatters(cwd);
    let settings: Partial<EditorSettings> = { runProjectCode: "always", typeCheck: config === TSCONFIG };
    const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace(), settings: () => settings });
    const measure = async (first: number, expected: string) => {
      const all = [];
      for (const round of times(WARM_UP + ROUNDS, (n) => first + n)) {
        let text = "";
        const edits = [{ path: `m0.${ending}`, ...stepOf(round) }];
        all.push(await timed(async () => ({ text } = await editor.edit({ edits }))));
        assert(round < first + WARM_UP || text.includes(expected), text);
      }
      return median(all.slice(WARM_UP));
    };
    const withTool = await measure(0, said);
    const megabytes = childrenMegabytes();
    settings = { format: false, typeCheck: false };
    rows.push([name, withTool - (await measure(100, "Applied")), megabytes || ""]);
    await close();
  }
  return { title: "The project's tools", head: ["Tool", "Adds, ms", "Stays resident, MB"], rows };
}
