// What the type check costs, cold and warm, in a project of hono's size and in one ten times as large.
import assert from "node:assert/strict";
import { cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@multiedit/editor";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import { times } from "./fixtures.ts";
import { childrenMegabytes } from "./project-tools.ts";
import { median, type Table, timed } from "./table.ts";

const ROUNDS = 9;
const ZOD = join(REPOSITORY, "packages/requests/node_modules/zod/src");
const TSCONFIG = { compilerOptions: { strict: true, module: "preserve", types: [] } };
/** Files of zod that few others import, and that nearly all do. */
const LEAF = "v4/classic/coerce.ts";
const HUB = "v4/core/util.ts";

/** Copies of zod's source with its tests, in one project. */
function projectOf(copies: number): string {
  const cwd = workspace({ "tsconfig.json": JSON.stringify(TSCONFIG) }, { git: true });
  for (const copy of times(copies, String)) cpSync(realpathSync(ZOD), join(cwd, copy), { recursive: true });
  return cwd;
}

export async function types(): Promise<Table> {
  const rows = [];
  for (const copies of [1, 10]) {
    const settings = () => ({ checkSeconds: 600 });
    const { editor, close } = await openWorkspace(projectOf(copies), { stateFolder: workspace(), settings });
    let count = 0;
    const timeEdit = (file: string) =>
      timed(async () => {
        const step = { path: `0/${file}`, action: "after" as const, new: `export const added${count++} = 1;\n` };
        const { text } = await editor.edit({ edits: [step] });
        assert.match(text, /types: ok/);
      });
    const medianFor = async (file: string) => {
      const all = [];
      for (let round = 0; round < ROUNDS; round++) all.push(await timeEdit(file));
      return median(all);
    };
    rows.push([copies, await timeEdit(LEAF), await medianFor(LEAF), await medianFor(HUB), childrenMegabytes()]);
    await close();
  }
  const head = ["Copies of zod", "Cold, ms", "Warm, ms", "Warm, in its central file, ms", "Resident, MB"];
  return { title: "The type check", head, rows };
}
