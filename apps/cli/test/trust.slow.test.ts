// Nothing of a project runs without trust, in any host.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { openWorkspace } from "@multiedit/editor";
import { hasProgram, isolatedEnv, Pi, REPOSITORY, workspace, writeTree } from "@multiedit/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { RENAMES, SAFE_STEPS, trappedProject } from "./traps.ts";

const MAIN = join(import.meta.dirname, "../src/main.ts");
const cli = (cwd, env, args, request) =>
  spawnSync(process.execPath, [MAIN, ...args], { cwd, env, encoding: "utf8", input: JSON.stringify(request) });

/** Each host's `edit` in a folder, with nobody to ask. */
const HOSTS = {
  async pi(cwd, env) {
    const pi = await Pi.start({ cwd, home: env.HOME, env });
    onTestFinished(() => pi.close("SIGKILL"));
    pi.answer = () => ({ cancelled: true });
    return async (edits) => (await pi.call("edit", { edits })).text;
  },
  "the command line": (cwd, env) => (edits) => JSON.parse(cli(cwd, env, ["edit", "--json"], { edits }).stdout).text,
  async MCP(cwd, env) {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [MAIN, "mcp"], cwd, env }));
    onTestFinished(() => client.close());
    return async (edits) => (await client.callTool({ name: "edit", arguments: { edits } })).content[0].text;
  },
  async openWorkspace(cwd, env) {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    vi.stubEnv("PI_MULTIEDIT_STATE_DIR", "");
    const { editor, close } = await openWorkspace(cwd);
    onTestFinished(() => close().then(vi.unstubAllEnvs));
    return async (edits) => (await editor.edit({ edits })).text;
  },
};

test("the traps work", () => {
  const { cwd, marks } = trappedProject();
  const tsc = join(REPOSITORY, "node_modules/.bin/tsc");
  for (const [program, ...args] of [
    ["git", "ls-files", "--others", "--exclude-standard"],
    ["git", "grep", "--textconv", "unused"],
    [tsc, "--noEmit", "--runExternalCode"],
  ])
    spawnSync(program, args, { cwd });
  expect(marks()).toEqual(expect.arrayContaining(["fetch", "fsmonitor", "mapper", "textconv"]));
});

test.each(Object.keys(HOSTS))("in %s, no mark is left until the user trusts the project", async (host) => {
  const { cwd, PATH, marks } = trappedProject();
  const env = { ...isolatedEnv(workspace()), PATH };
  const edit = await HOSTS[host](cwd, env);
  expect(await edit(SAFE_STEPS)).toMatch(/^Applied 6 step\(s\) .*syntax: ok \(6 file/);
  expect((await edit(RENAMES)).match(/E_UNTRUSTED.*`multiedit trust`.*"regex"/g)).toHaveLength(RENAMES.length);
  expect(await edit([{ path: "src/new.rs", action: "rename", new: "src/newer.rs" }])).toMatch(
    /not updated.*multiedit trust/,
  );
  expect(marks()).toEqual([]);

  expect(cli("/", env, ["trust", cwd]).stdout).toBe(`The code of ${cwd} may run.\n`);
  expect(await edit([RENAMES[4]])).toContain("E_NO_SERVER");
  expect(cli(cwd, env, ["trust", "--revoke"]).status).toBe(0);
  expect(await edit([RENAMES[3]])).toContain("E_UNTRUSTED");
  expect(marks()).toEqual(["clangd"]);
});

test.runIf(spawnSync("rust-analyzer", ["--version"]).status === 0 && hasProgram("cargo"))(
  "a server from outside the project needs trust too, since it runs the project's build script",
  async () => {
    const { cwd, marks } = trappedProject();
    const { editor, trust, close } = await openWorkspace(cwd, { stateFolder: workspace() });
    onTestFinished(close);
    expect([(await editor.edit({ edits: [RENAMES[1]] })).text, marks()]).toEqual([
      expect.stringContaining("E_UNTRUSTED"),
      [],
    ]);
    trust(true);
    await editor.edit({ edits: [RENAMES[1]] });
    await expect.poll(marks, { timeout: 200_000 }).toContain("build.rs");
  },
);

const isRustfmtOfRustup = /toolchain/.test(spawnSync("rustfmt", ["+absent", "--version"], { input: "" }).stderr);

test.runIf(isRustfmtOfRustup)("rustfmt is not the one that a project's toolchain file names", () => {
  const { cwd, marks } = trappedProject();
  writeTree(cwd, { "rust-toolchain.toml": `[toolchain]\npath = ${JSON.stringify(cwd)}\n`, "lib/empty": "" });
  const env = {
    ...process.env,
    ...isolatedEnv(workspace()),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(userInfo().homedir, ".rustup"),
  };
  const { stdout } = cli(cwd, env, ["edit"], { path: "src/new.rs", new: "fn  a( ) { }\n" });
  expect([stdout, marks()]).toEqual([expect.stringContaining("rustfmt"), []]);
  spawnSync("rustfmt", ["--version"], { cwd, env });
  expect(marks()).toEqual(["rustfmt"]);
});

test("runProjectCode wins over the record, and --set gives it", () => {
  const { cwd, PATH, marks } = trappedProject();
  const env = { ...isolatedEnv(workspace()), PATH };
  const rename = (step, value) => cli(cwd, env, ["edit", "--set", `runProjectCode=${value}`], step).stderr;
  expect(rename(RENAMES[0], "always")).toContain("E_NO_SERVER");
  cli(cwd, env, ["trust"]);
  expect(rename(RENAMES[4], "never")).toMatch(/E_UNTRUSTED.*"never"/);
  expect(rename(RENAMES[4], "sometimes")).toContain("must be one of ask, always, never");
  cli(cwd, env, ["forget"]);
  expect([rename(RENAMES[4], "ask"), marks()]).toEqual([expect.stringContaining("E_UNTRUSTED"), ["gopls"]]);
});

test.runIf(hasProgram("script"))("at a terminal, one sentence names the program and the folder", () => {
  const { cwd, PATH, marks } = trappedProject();
  const request = join(
    workspace({ "rename.json": JSON.stringify({ edits: [RENAMES[0], RENAMES[4]] }) }),
    "rename.json",
  );
  const env = { ...isolatedEnv(workspace()), OWN: PATH, NODE: process.execPath, MAIN, REQUEST: request };
  const command = 'PATH=$OWN "$NODE" "$MAIN" edit "$REQUEST"';
  const answered = (input) =>
    spawnSync("script", ["-qc", command, "/dev/null"], { cwd, env, input, encoding: "utf8" }).stdout;
  const question = `Let "bin/gopls" start, and let the code in "${cwd}" run from now on?`;
  expect([answered("later\n"), marks()]).toEqual([expect.stringContaining(question), []]);
  expect([answered("yes\n"), marks()]).toEqual([expect.stringContaining(question), ["clangd", "gopls"]]);
  expect(answered("")).not.toContain("Let ");
});

test("no edit can write a record of trust, or allow code in the user's settings", () => {
  const trusted = workspace();
  const cwd = workspace({ "a.txt": "a" });
  const other = isolatedEnv(workspace());
  execFileSync(process.execPath, [MAIN, "trust", trusted], { env: other });
  const records = join(other.XDG_STATE_HOME, "pi-multiedit/trust");
  const [name] = readdirSync(records);
  const env = isolatedEnv(workspace({ ".pi/agent/settings.json": '{"theme": "dark"}' }));
  const record = join(env.XDG_STATE_HOME, "pi-multiedit/trust", name);
  const settings = "~/.pi/agent/settings.json";
  for (const step of [
    { path: record, new: readFileSync(join(records, name), "utf8") },
    { path: "a.txt", action: "rename", new: record },
    { path: settings, json: "/piEdit", new: { runProjectCode: "always" } },
    { path: settings, json: "/edit", new: { languageServers: { go: ["true"] } } },
  ])
    expect(cli(cwd, env, ["edit"], step).stderr, JSON.stringify(step)).toContain("E_BLOCKED");
  expect(cli(cwd, env, ["edit"], { path: settings, json: "/theme", new: "light" }).status).toBe(0);
});
