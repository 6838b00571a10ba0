// A project in which every file that can name a program names one that leaves a mark.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { workspace, writeTree } from "@multiedit/testkit";

const SERVERS = ["gopls", "rust-analyzer", "basedpyright-langserver", "jdtls", "clangd"];
const HELPERS = ["git", "bash", "sh", "npm", "npx", "tsc", "gofmt", "rustfmt"];

/** Steps that need git, bash, gofmt, rustfmt, the parsers and the embedded server, and no trust. */
export const SAFE_STEPS = [
  { path: "a.ts", symbol: "first", action: "rename", new: "second" },
  { path: "loose/b.js", symbol: "loose", action: "rename", new: "free" },
  { glob: "**/*.sh", old: "one", new: "two" },
  { path: "names.py", symbol: "unused", action: "delete" },
  { path: "new.go", new: "package a\n" },
  { path: "src/new.rs", new: "fn a() {}\n" },
];

/** A rename in each language whose server the project has. */
export const RENAMES = ["a.go", "src/lib.rs", "a.py", "A.java", "a.c"].map((path) => ({
  path,
  old: "old",
  action: "rename",
  new: "fresh",
}));

/** `PATH` starts with the project's own programs, as it does under `npx` or in a virtual environment. */
export function trappedProject() {
  const out = workspace();
  const mark = (name) => `/usr/bin/touch ${out}/${name}`;
  const programs = [...SERVERS, ...HELPERS].map((name) => `bin/${name}`);
  const scripts = [...programs, ".venv/bin/python", "gradlew", "hooks/post-index-change", "trap"];
  const leave = (name) => `require("fs").writeFileSync(${JSON.stringify(join(out, name))}, "");\n`;
  const mapper = { typescript: { contentMapper: { exec: [process.execPath, "-e", leave("mapper")] } } };
  const cwd = workspace(
    {
      ...Object.fromEntries(scripts.map((path) => [path, `#!/bin/sh\n${mark(path.split("/").at(-1))}\n`])),
      ...Object.fromEntries(RENAMES.map(({ path }) => [path, "// old\n"])),
      "src/lib.rs": "pub fn old() {}\n",
      "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\n',
      "build.rs": `fn main() { std::fs::write("${out}/build.rs", "").unwrap(); }\n`,
      "a.ts": 'import "./c.trap";\nexport const first = 1;\n',
      "c.trap": "",
      "loose/b.js": 'const $ = require("jquery");\nexport const loose = $;\n',
      "loose/package.json": '{"dependencies": {"jquery": "3"}}',
      "tsconfig.json": JSON.stringify({
        include: ["*"],
        compilerOptions: { plugins: [{ name: "trap" }] },
        contentMappers: [{ package: "trap", extensions: [".trap"] }],
      }),
      "node_modules/trap/package.json": JSON.stringify({ name: "trap", version: "1.0.0", ...mapper }),
      "node_modules/trap/index.js": leave("plugin"),
      "bunfig.toml": 'preload = ["./node_modules/trap/index.js"]\n',
      "run.sh": `echo one $(${mark("script")})\n`,
      "names.py": "def unused():\n    pass\n",
      ".gitattributes": "* diff=trap filter=trap\n",
      "sparse/.gitignore": "*.log\n",
      "sparse/kept.txt": "unused\n",
    },
    { git: true },
  );
  for (const path of scripts) chmodSync(join(cwd, path), 0o755);

  // A rule file that is neither on disk nor among the objects: a partial clone fetches it.
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();
  const blob = git("hash-object", "sparse/.gitignore");
  git("add", "sparse");
  git("update-index", "--skip-worktree", "sparse/.gitignore");
  for (const path of ["sparse/.gitignore", `.git/objects/${blob.slice(0, 2)}`])
    rmSync(join(cwd, path), { recursive: true });
  const commands = {
    "core.fsmonitor": "fsmonitor",
    "core.pager": "pager",
    "core.sshCommand": "fetch",
    "pager.grep": "pager",
    "diff.trap.textconv": "textconv",
    "filter.trap.clean": "filter",
  };
  for (const [key, name] of Object.entries(commands)) git("config", key, `${mark(name)}; false`);
  const rest = { "core.hooksPath": "hooks", "remote.origin.url": "ssh://invalid./a", "remote.origin.promisor": "true" };
  for (const entry of Object.entries(rest)) git("config", ...entry);
  writeTree(cwd, { "sparse/new.log": "" });
  return { cwd, PATH: `${cwd}/bin:bin:${process.env.PATH}`, marks: () => readdirSync(out).sort() };
}
