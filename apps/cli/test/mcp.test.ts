// `multiedit mcp` with two real clients: the SDK's, and pi.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { anchorsIn, Pi, readTree, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";

const MAIN = join(import.meta.dirname, "../src/main.ts");

/** With `roots`, the client reports what that array holds at the time. */
async function connect(cwd, args = [], env = {}, { roots, ...options } = {}) {
  const client = new Client({ name: "test", version: "1" }, { capabilities: roots && { roots: {} }, ...options });
  if (roots)
    client.setRequestHandler("roots/list", () => ({ roots: roots.map((root) => ({ uri: pathToFileURL(root).href })) }));
  const errors = [];
  client.onerror = (error) => errors.push(error);
  const variables = { PATH: process.env.PATH, PI_MULTIEDIT_STATE_DIR: workspace(), ...env };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [MAIN, "mcp", ...args], cwd, env: variables }),
  );
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  const call = async (name, given, options) =>
    (await client.callTool({ name, arguments: given }, options)).content[0].text;
  return { client, call };
}

test("each connection is a conversation of its own, with repair, patches and undo", async () => {
  const cwd = workspace({ f: "a\nb\n" });
  const one = await connect(cwd, [], { PI_MULTIEDIT_APPLY_PATCH: "1" });
  const two = await connect(cwd);
  const { 2: from } = anchorsIn(await one.call("read", { file: "f" }));
  expect(await two.call("edit", { path: "f", from, new: "B" })).toContain("E_UNSEEN");
  expect(await one.call("edit", { path: "f", from, new: "B" })).toMatch(/^Applied/);
  await one.call("apply_patch", { input: "*** Begin Patch\n*** Add File: g\n+g\n*** End Patch" });
  expect(readTree(cwd)).toEqual({ f: "a\nB\n", g: "g\n" });
  await one.call("undo_last_edit", {});
  expect([readTree(cwd), (await two.client.listTools()).tools.length]).toEqual([{ f: "a\nB\n" }, 3]);
});

test("items find and show, and a row that was found is edited by its number", async () => {
  const cwd = workspace({ "a.py": "def total():\n    return 1\n", "b.py": "x = 0\nprint(total())\n" });
  const { call } = await connect(cwd);
  expect(await call("read", { items: [{ symbol: "total" }, { find: "print" }] })).toBe(
    "[a.py 1-2 of 2]\ndef total():\n    return 1\n[b.py]\n2:print(total())",
  );
  expect(await call("edit", { path: "b.py", from: "2", new: "print(2)" })).toMatch(/^Applied/);
  expect(readTree(cwd)["b.py"]).toBe("x = 0\nprint(2)\n");
});

test("an unknown tool is an error of the protocol, and an unknown argument stops an undo", async () => {
  const { call } = await connect(workspace());
  await expect(call("write", {})).rejects.toMatchObject({ code: -32602 });
  expect(await call("undo_last_edit", { steps: 2 })).toContain("cannot heed `steps`");
});

test("nothing outside the roots is read, listed or written", async () => {
  const cwd = workspace({ "a.ts": "export const a = 1;\n" });
  const second = workspace({ b: "b\n" });
  const outside = workspace({ "secret.ts": "export const secret = 1;\n" });
  symlinkSync(outside, join(cwd, "out"));
  symlinkSync(join(outside, "new"), join(cwd, "dangling"));
  symlinkSync(join(outside, "secret.ts"), join(cwd, "link.ts"));
  const { call } = await connect(cwd, ["--root", cwd, "--root", second]);
  expect(await call("read", { path: join(second, "b") })).toContain(":b");
  const steps = [
    { path: "dangling", new: "x" },
    { path: "../x", new: "x" },
    { path: "copy", source: { path: "out" } },
    { path: "a.ts", action: "rename", new: "out/a.ts" },
    { glob: "out/*", old: "1", new: "2" },
    { path: outside, action: "delete", count: "all" },
  ];
  for (const step of steps) expect(await call("edit", { edits: [step] }), JSON.stringify(step)).toContain("E_BLOCKED");
  expect(await call("read", { path: "link.ts" })).toContain("E_BLOCKED");
  expect(await call("read", { glob: "**/*.ts", outline: true })).not.toContain("secret");
  expect(await call("read", { items: [{ find: "export" }] })).toBe("[a.ts]\n1:export const a = 1;");
  expect(readTree(outside)).toEqual({ "secret.ts": "export const secret = 1;\n" });
});

test.each(["legacy", { pin: "2026-07-28" }])("the client's roots count, and their changes: %j", async (mode) => {
  const [home, one, two] = ["home", "one", "two"].map((text) => workspace({ f: `${text}\n` }));
  const roots = [one];
  const { call } = await connect(home, [], { HOME: home }, { roots, versionNegotiation: { mode } });
  const { 1: from } = anchorsIn(await call("read", { path: "f" }));
  expect(await call("read", { path: join(home, "f") })).toContain("E_BLOCKED");
  roots.push(two);
  expect(await call("edit", { path: "f", from, new: "1" })).toMatch(/^Applied/);
  roots.shift();
  expect(await call("read", { path: "f" })).toContain(":two");
  expect(await call("undo_last_edit", {})).toContain("E_BLOCKED");
  roots.shift();
  expect(await call("read", { path: "f" })).toContain("--root");
  expect(readTree(one)).toEqual({ f: "1\n" });
});

test("the home folder and those above it are roots only by --root", async () => {
  const above = workspace({ "home/f": "f\n" });
  const env = { HOME: join(above, "home") };
  const read = async (cwd, args) => (await connect(cwd, args, env)).call("read", { path: join(env.HOME, "f") });
  for (const cwd of [env.HOME, above, "/"]) expect(await read(cwd)).toContain("--root");
  expect(await read("/", ["--root", env.HOME])).toContain(":f");
});

test("a reply fits in 8 KB unless --max-reply allows more, and only what it holds counts as seen", async () => {
  const code = Array.from({ length: 600 }, (_, n) => `export const name${n} = "語語語語語語語語語語";\n`).join("");
  const cwd = workspace({ "a.ts": code, long: `${"語".repeat(5000)}\n` });
  const { call } = await connect(cwd);
  const page = await call("read", { path: "a.ts" });
  const next = Number(/offset=(\d+) to continue\.\]$/.exec(page)[1]);
  expect(await call("edit", { path: "a.ts", from: `${next}`, new: "" })).toContain("E_UNSEEN");
  const replies = [
    page,
    await call("read", { path: "long" }),
    await call("read", { glob: "*.ts", outline: true }),
    await call("edit", { path: "a.ts", new: "" }),
    await call("edit", { edits: Array.from({ length: 500 }, (_, n) => ({ path: "a.ts", old: `nome${n} `, new: "" })) }),
  ];
  for (const text of replies) expect([Buffer.byteLength(text) <= 8192, text.endsWith("…")]).toEqual([true, false]);
  const roomy = await connect(cwd, ["--max-reply", "50000", "--set", "lineLabels=numbers"]);
  expect(await roomy.call("read", { path: "a.ts" })).toMatch(/^600:export/m);
});

test("a call that is cancelled writes nothing, and the next one runs", async () => {
  const cwd = workspace({ slow: `${"a".repeat(25)}!\n` });
  const { call } = await connect(cwd);
  await call("read", { path: "slow" });
  const edits = [
    { path: "new", new: "x" },
    { path: "slow", regex: "(a+)+b|!", new: "?" },
  ];
  await expect(call("edit", { edits }, { signal: AbortSignal.timeout(30) })).rejects.toThrow();
  expect([await call("read", { path: "new" }), Object.keys(readTree(cwd))]).toEqual([
    expect.stringContaining("E_NO_FILE"),
    ["slow"],
  ]);
});

test("with review on and no one to ask, nothing is written", async () => {
  const { call } = await connect(workspace(), [], { PI_MULTIEDIT_REVIEW: "on" });
  expect(await call("edit", { path: "f", new: "x" })).toMatch(/E_BLOCKED.*no one here to ask/);
});

test("pi's own MCP client reads and edits through it", async () => {
  const cwd = workspace({ f: "a\n" });
  const mcpServers = { files: { command: process.execPath, args: [MAIN, "mcp", "--root", cwd], exposure: "direct" } };
  const pi = await Pi.start({
    cwd,
    home: workspace({ ".pi/agent/mcp.json": JSON.stringify({ mcpServers }) }),
    extensions: [],
  });
  onTestFinished(() => pi.close());
  await expect
    .poll(async () => JSON.stringify((await pi.request()).tools), { timeout: 20_000 })
    .toContain("mcp__files__edit");
  const { 1: from } = anchorsIn((await pi.call("mcp__files__read", { path: "f" })).text);
  await pi.call("mcp__files__edit", { edits: [{ path: "f", from, new: "b" }] });
  expect(readTree(cwd)).toEqual({ f: "b\n" });
});
