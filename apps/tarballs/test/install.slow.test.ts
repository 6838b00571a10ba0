import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import {
  checkOut,
  hasCommit,
  isolatedEnv,
  PI_BIN,
  Pi,
  RELEASES,
  readTree,
  runMainJob,
  sampleProject,
  workspace,
} from "@multiedit/testkit";
import { publint } from "publint";
import { expect, onTestFinished, test } from "vitest";
import { npmInstall, packAll, ROOT, run } from "../src/pack.ts";

const packed = packAll(workspace());
const tarballsOf = (...names) => names.map((name) => packed.find((entry) => entry.name === name).tarball);
const { devDependencies: versions } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

function projectWith(...specifiers) {
  const project = workspace({ "package.json": '{"type": "module"}' });
  npmInstall(project, ...specifiers);
  return project;
}

const project = projectWith(
  ...packed.map(({ tarball }) => tarball),
  `@types/node@${versions["@types/node"]}`,
  ...["coding-agent", "tui"].map((name) => `@earendil-works/pi-${name}@${versions["@earendil-works/pi-coding-agent"]}`),
);

/** Runs a command in an empty folder, with nothing of the user's or the checkout's within reach. */
function runAlone(env, ...command) {
  const variables = Object.entries({ ...isolatedEnv(workspace()), ...env }).map((pair) => pair.join("="));
  return run(workspace(), "env", "-i", ...variables, ...command);
}

function exampleOf(path) {
  const [, language, code, output] = /```(ts|sh)\n(.*?)```\s+```text\n(.*?)```/s.exec(
    readFileSync(join(path, "README.md"), "utf8"),
  );
  return { language, code, output };
}

test.each(packed)("$name passes publint", async ({ tarball }) => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
});

// What was written against a release has to go on working.
const releases = Object.values(RELEASES).filter(hasCommit).map(checkOut);
const examples = packed.flatMap(({ name, path }) => {
  const released = releases
    .map((root) => join(root, relative(ROOT, path)))
    .filter((old) => existsSync(join(old, "README.md")));
  const changed = released.filter((old) => exampleOf(old).code !== exampleOf(path).code);
  return [{ name, path }, ...changed.map((old) => ({ name: `${name} as released`, path: old }))];
});

test.each(examples)("the example in the README of $name prints what it says", ({ path }) => {
  const { language, code, output } = exampleOf(path);
  const file = join(project, `${basename(path)}.${language}`);
  writeFileSync(file, code);
  if (language === "ts") {
    const flags = "--noEmit --strict --skipLibCheck --module nodenext --target es2024 --types node".split(" ");
    run(project, join(ROOT, "node_modules/.bin/tsc"), ...flags, file);
  }
  const PATH = `${join(project, "node_modules/.bin")}:${process.env.PATH}`;
  expect(runAlone({ PATH }, language === "ts" ? "node" : "sh", file).trim()).toBe(output.trim());
});

test("the planner brings no native code and nothing of pi", () => {
  const names = ["planner", "text", "files", "hashline"].map((name) => `@multiedit/${name}`);
  const alone = projectWith(...tarballsOf(...names));
  const installed = readdirSync(join(alone, "node_modules"), { recursive: true });
  expect(installed.filter((path) => /\.(node|so)$|earendil|ast-grep|oxc/.test(path))).toEqual([]);
  const { code, output } = exampleOf(join(ROOT, "packages/planner"));
  writeFileSync(join(alone, "plan.ts"), code);
  expect(runAlone({}, "node", join(alone, "plan.ts"))).toBe(output);
});

const RENAME = { edits: [{ path: "src/repo.ts", symbol: "repo", action: "rename", new: "db" }] };

test("the installed command serves a rename over MCP", async () => {
  const cwd = sampleProject();
  const client = new Client({ name: "test", version: "1" });
  const command = join(project, "node_modules/.bin/multiedit");
  await client.connect(new StdioClientTransport({ command, args: ["mcp"], cwd, env: isolatedEnv(workspace()) }));
  const { content } = await client.callTool({ name: "edit", arguments: RENAME }).finally(() => client.close());
  expect(content[0].text).toMatch(/^Applied 1 step\(s\) to 3 file/);
  expect(readTree(cwd)["src/orders.ts"]).toContain("db.find(");
});

test("pi installs the extension from its tarball alone, and runs the main job and a rename", async () => {
  const home = workspace();
  const [tarball] = tarballsOf("pi-multiedit");
  runAlone({ ...isolatedEnv(home), npm_config_offline: true }, PI_BIN, "install", `npm:pi-multiedit@file:${tarball}`);
  const cwd = sampleProject();
  const pi = await Pi.start({ cwd, home, extensions: [] });
  onTestFinished(() => pi.close());
  const { result } = await runMainJob(pi);
  expect(result.text).toMatch(/^Applied 4 step\(s\) to 4 file\(s\); re-read from disk: identical; syntax: ok \(4 file/);
  await pi.call("edit", RENAME);
  expect(readTree(cwd)["src/carts.ts"]).toContain("db.get(");
});
