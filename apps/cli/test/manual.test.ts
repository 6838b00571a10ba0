// A page's first request and its answer are run in a copy of examples/shop.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@multiedit/editor";
import { isolatedEnv, REPOSITORY, sampleProject, workspace, writeTree } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";

const EXAMPLE = /^```(\w+)\n((?:(?!```)[\s\S])*)```\n\n```text\n([\s\S]*?)```/m;

const cells = [
  { cell_type: "markdown", id: "title", metadata: {}, source: ["# Sales"] },
  {
    ...{ cell_type: "code", execution_count: 1, id: "sum", metadata: {}, source: ["print(2 + 3)"] },
    outputs: [{ name: "stdout", output_type: "stream", text: ["5\n"] }],
  },
];
const MORE_FILES = {
  "notebooks.md": { "sales.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }) },
};

function printed(cwd, program, ...args) {
  const env = { ...isolatedEnv(workspace()), NODE: process.execPath, MAIN: join(REPOSITORY, "apps/cli/src/main.ts") };
  const { stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  return stdout + stderr;
}

/** For each kind of request, what gives its answer. */
const RUNNERS = {
  sh: async (cwd, script) => () => printed(cwd, "bash", "-c", `multiedit() { "$NODE" "$MAIN" "$@"; }\n${script}`),
  async ts(cwd, code) {
    const script = code.replace('"pi-multiedit/', `"${join(REPOSITORY, "packages/pi-extension")}/`);
    return () => printed(cwd, process.execPath, "--input-type=module", "--eval", script);
  },
  async json(cwd, text) {
    const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
    onTestFinished(close);
    const { name = "edit", arguments: request = JSON.parse(text) } = JSON.parse(text);
    return async () => (await editor[name](request)).text;
  },
};

const exampleIn = (page) => EXAMPLE.exec(readFileSync(join(REPOSITORY, "docs", page), "utf8"));
const pages = readdirSync(join(REPOSITORY, "docs")).filter(exampleIn);

test("most pages have an example", () => {
  expect(pages.length).toBeGreaterThan(8);
});

test.each(pages)("the example of %s gives its answer", async (page) => {
  const [, kind, request, answer] = exampleIn(page);
  const cwd = sampleProject();
  writeTree(cwd, MORE_FILES[page] ?? {});
  const run = await RUNNERS[kind](cwd, request);
  expect(`${(await run()).trimEnd()}\n`).toBe(answer);
});
