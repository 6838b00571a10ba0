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
    const timeEdit = (step: object) =>
      timed(async () => assert.match((await editor.edit({ edits: [step] })).text, /types: ok/));
    const inBody = { path: `0/${LEAF}`, symbol: "string", action: "wrap", new: "void 0;\n$$$" };
    const newExport = { path: `0/${HUB}`, action: "after", new: "export const added = 1;\n" };

    const cold = await timeEdit(inBody);
    const warm = [];
    for (let round = 0; round < ROUNDS; round++) warm.push(await timeEdit(inBody));
    rows.push([copies, cold, median(warm), await timeEdit(newExport), childrenMegabytes()]);
    await close();
  }
  const head = ["Copies of zod", "Cold, ms", "Warm, ms", "A new export in its central file, ms", "Resident, MB"];
  return { title: "The type check", head, rows };
}
