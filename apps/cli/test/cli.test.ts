import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { anchorsIn, readTree, workspace, writeTree } from "@multiedit/testkit";
import { expect, test } from "vitest";

const MAIN = join(import.meta.dirname, "../src/main.ts");
const env = { PATH: process.env.PATH, TERM: "xterm-256color", PI_MULTIEDIT_STATE_DIR: workspace() };
const cli = (cwd, args, request, state = env.PI_MULTIEDIT_STATE_DIR) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    env: { ...env, PI_MULTIEDIT_STATE_DIR: state },
    encoding: "utf8",
    input: request && JSON.stringify(request),
  });

test("runs in one folder share views and undo history", () => {
  const cwd = workspace({ f: "a\nb\nc\n" });
  const seen = anchorsIn(cli(cwd, ["read", "f", "--offset", "2", "--limit", "1"]).stdout);
  writeTree(cwd, { f: "x\na\nb\nc\n" });
  const request = { edits: [{ path: "f", from: seen[2], new: "B" }] };
  expect(cli(cwd, ["edit", "--conversation", "other"], request)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/E_UNSEEN/),
  });
  const applied = cli(cwd, ["edit", "--json"], request);
  expect([applied.status, applied.stderr, JSON.parse(applied.stdout).details.written, readTree(cwd)]).toEqual([
    0,
    "",
    true,
    { f: "x\na\nB\nc\n" },
  ]);
  expect([cli(cwd, ["undo"]).status, readTree(cwd), cli(cwd, ["undo"]).status]).toEqual([0, { f: "x\na\nb\nc\n" }, 1]);
});

test("read searches the working folder, and shows a symbol from anywhere", () => {
  const cwd = workspace({ "src/a.py": "def total():\n    return 1\n" });
  expect(cli(cwd, ["read", "--find", "return"]).stdout).toBe("[src/a.py]\n2:return 1 [in total 1-2]\n");
  expect(cli(cwd, ["read", "--symbol", "total"]).stdout).toBe("[src/a.py 1-2 of 2]\ndef total():\n    return 1\n");
});

test("a dry run prints a patch that git applies, from a request saved by Windows", () => {
  const cwd = workspace({
    "f.ts": "a();\r\n",
    "request.json": '\ufeff{\r\n"edits": [{"path": "f.ts", "old": "a", "new": "é"}]}\r\n',
  });
  const { stdout } = cli(cwd, ["edit", "request.json", "--dry-run"]);
  expect(readTree(cwd)["f.ts"]).toBe("a();\r\n");
  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: stdout });
  expect(readTree(cwd)["f.ts"]).toBe("é();\r\n");
});

test.each([
  [["--help"], 0, /^Usage/],
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
  [["read", "missing"], 1, /E_NO_FILE/],
  [[], 2, /give a command/],
  [["read"], 2, /needs a PATH/],
  [["read", "f", "--limit", "x"], 2, /positive whole number/],
  [["undo", "--dry-run"], 2, /does not take --dry-run/],
  [["edit", "--nope"], 2, /--nope/],
  [["edit", "missing.json"], 2, /ENOENT/],
  [["edit"], 2, /standard input cannot be read as UTF-8 JSON/],
])("%j exits with %i", (args, code, pattern) => {
  const { status, stdout, stderr } = cli(workspace(), args);
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(pattern)]);
});

test("a terminal gets colour, and none of the file's control codes", () => {
  const cwd = workspace({ f: "a\x1b[2Jb\n" });
  const pretendTerminal = "data:text/javascript,Object.assign(process.stdout, { isTTY: true, getColorDepth: () => 8 })";
  const output = execFileSync(process.execPath, ["--import", pretendTerminal, MAIN, "read", "f"], {
    cwd,
    env,
    encoding: "utf8",
  });
  expect(output.replace(/#../, "")).toBe(
    "\x1b[2m1:\x1b[22ma␛[2Jb\n\n[Control characters, each at its first place: U+001B (line 1)]\n",
  );
});

test("without a store, anchors go by their hash, and each run says once what is off", () => {
  const cwd = workspace({ f: "a\nb\n" });
  const read = cli(cwd, ["read", "f"], undefined, "/dev/null/state");
  const edit = cli(cwd, ["edit"], { path: "f", from: anchorsIn(read.stdout)[2], new: "B" }, "/dev/null/state");
  expect(readTree(cwd)).toEqual({ f: "a\nB\n" });
  for (const { stdout, stderr } of [read, edit])
    expect((stdout + stderr).match(/are off.*\/dev\/null\/state/g)).toHaveLength(1);
});

test("a secret file can be edited by the anchors of an earlier run", () => {
  const cwd = workspace({ ".env": "A=1\nB=2\n" });
  const from = anchorsIn(cli(cwd, ["read", ".env"]).stdout)[2];
  cli(cwd, ["edit"], { path: ".env", from, new: "B=3" });
  expect(readTree(cwd)).toEqual({ ".env": "A=1\nB=3\n" });
});

test("forget removes this folder's history from the disk, and no other's", () => {
  const state = workspace();
  const [one, two] = ["one", "two"].map((name) => workspace({ f: `text-of-${name}\n` }));
  for (const cwd of [one, two]) cli(cwd, ["edit"], { path: "f", old: "text", new: "word" }, state);
  expect(cli(one, ["forget"], undefined, state).stdout).toMatch(/^Forgot 1 edit/);
  const stored = Object.values(readTree(state, "latin1")).join();
  expect(["-of-one", one, "text-of-two"].map((text) => stored.includes(text))).toEqual([false, false, true]);
  expect([one, two].map((cwd) => cli(cwd, ["undo"], undefined, state).status)).toEqual([1, 0]);
});

test("settings come from the environment", () => {
  const run = (PI_MULTIEDIT_LINE_LABELS) =>
    spawnSync(process.execPath, [MAIN, "read", "f"], {
      cwd: workspace({ f: "a\n" }),
      env: { ...env, PI_MULTIEDIT_LINE_LABELS },
      encoding: "utf8",
    });
  expect([run("numbers").stdout, run("dots").stderr]).toEqual([
    "1:a\n",
    expect.stringMatching(/must be one of anchors, numbers/),
  ]);
});

test("patch takes a diff on standard input, and refuses an empty one", () => {
  const cwd = workspace({ f: "a\n" });
  const patch = (input) => spawnSync(process.execPath, [MAIN, "patch"], { cwd, env, input, encoding: "utf8" }).status;
  expect([patch(""), patch("--- a/f\n+++ b/f\n@@ -1 +1 @@\n-a\n+b\n"), readTree(cwd)]).toEqual([1, 0, { f: "b\n" }]);
});

test("a diff of a file that is not UTF-8 applies byte for byte", () => {
  const cwd = workspace({ f: Buffer.from("caf\xe9\n", "latin1") });
  const head = (name) => `${name}/f\t2026-01-02 10:00:00 +0000\n`;
  const input = Buffer.from(`--- ${head("a")}+++ ${head("b")}@@ -1 +1 @@\n-caf\xe9\n+\xb4\xba\n`, "latin1");
  execFileSync(process.execPath, [MAIN, "patch"], { cwd, env, input });
  expect(readTree(cwd, "latin1")).toEqual({ f: "\xb4\xba\n" });
});

test.each(["SIGTERM", "SIGHUP"])("%s during a commit rolls it back", async (signal) => {
  const files = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`f${n}`, "a\n"]));
  const cwd = workspace(files);
  const child = spawn(process.execPath, [MAIN, "edit"], { cwd, env, stdio: ["pipe", "ignore", "ignore"] });
  const watcher = watch(cwd, () => {
    watcher.close();
    child.kill(signal);
  });
  child.stdin.end(JSON.stringify({ edits: [{ glob: "*", old: "a", new: "b", count: "all" }] }));
  expect([await once(child, "exit"), readTree(cwd)]).toEqual([[1, null], files]);
});
