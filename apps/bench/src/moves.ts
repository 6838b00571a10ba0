// Times a move whose imports follow, in a project of 5,000 files, beside a search for the name and a plain edit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openWorkspace } from "@multiedit/editor";
import { type Tree, workspace } from "@multiedit/testkit";
import { times } from "./fixtures.ts";
import { median, ratio, type Table, timed } from "./table.ts";

const FILES = 5000;
const ROUNDS = 15;

/** Each module has one function, which uses that of the module at half its number. */
const PROJECTS: Record<string, (n: number) => Tree> = {
  ts: (n) => ({
    [`app/p${n % 50}/m${n}x.ts`]: `import { task${n >> 1}x } from "../p${(n >> 1) % 50}/m${n >> 1}x.ts";

export function task${n}x(): number {\n  return task${n >> 1}x() + 1;\n}\n\nexport const size = ${n};\n`,
  }),
  py: (n) => ({
    [`app/p${n % 50}/__init__.py`]: "",
    [`app/p${n % 50}/m${n}x.py`]: `from app.p${(n >> 1) % 50}.m${n >> 1}x import task${n >> 1}x


def task${n}x():\n    return task${n >> 1}x() + 1\n\n\nsize = ${n}\n`,
    "app/__init__.py": "",
  }),
};

export async function moves(): Promise<Table> {
  const rows = [];
  for (const [ending, moduleOf] of Object.entries(PROJECTS)) {
    const cwd = workspace(Object.assign({}, ...times(FILES, (n) => moduleOf(n + 1))), { git: true });
    execFileSync("git", ["add", "--all"], { cwd });
    const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
    const edit = async (step: object, expected: string) => {
      const { text } = await editor.edit({ edits: [step] });
      assert(text.includes(expected), text);
    };
    const plain: number[] = [];
    const moving: number[] = [];
    for (const n of times(ROUNDS, (round) => 1000 + round)) {
      const path = `app/p${n % 50}/m${n}x.${ending}`;
      const symbol = `task${n}x`;
      const search = await timed(() => execFileSync("git", ["grep", "-lw", symbol], { cwd }));
      plain.push(search + (await timed(() => edit({ path, old: `size = ${n}`, new: "size = 0" }, "Applied"))));
      const step = { path: `app/new${n}.${ending}`, source: { path, symbol, move: true } };
      moving.push(await timed(() => edit(step, "2 importer(s)")));
    }
    await close();
    rows.push([`.${ending}`, median(plain), median(moving), ratio(median(moving), median(plain))]);
  }
  return { title: "Moves", head: ["Files", "`git grep` and a plain edit, ms", "A move, ms", "Ratio"], rows };
}
