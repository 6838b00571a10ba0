// Temporary folders, and their contents as plain data.
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";

/** File contents by relative path. */
export type Tree = Record<string, string | Uint8Array>;

const made: string[] = [];

/** Removes every folder that `workspace` made. */
export function removeWorkspaces(): void {
  for (const root of made.splice(0)) rmSync(root, { recursive: true, force: true });
}

/** Writes files under `root`, with their folders. */
export function writeTree(root: string, files: Tree): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A new temporary folder that holds `files`. */
export function workspace(files: Tree = {}, { git = false } = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "multiedit-")));
  made.push(root);
  writeTree(root, files);
  if (git) execFileSync("git", ["init", "-q"], { cwd: root });
  return root;
}

/** Every file under `root` outside .git, and every empty folder as `name/`, so that a stray of either kind shows. */
export function readTree(root: string, encoding: BufferEncoding = "utf8"): Record<string, string> {
  const tree: Record<string, string> = {};
  for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(root, path);
    if (name.split("/")[0] === ".git") continue;
    if (entry.isFile()) tree[name] = readFileSync(path, encoding);
    else if (entry.isDirectory() && readdirSync(path).length === 0) tree[`${name}/`] = "";
  }
  return tree;
}

/** All that is under `root` outside .git, with its kind, its mode, and its bytes or target. */
export function snapshot(root: string, prefix = ""): Record<string, string> {
  const entries = readdirSync(root).flatMap((name) => {
    const path = join(root, name);
    const key = prefix + name;
    const stats = lstatSync(path);
    const mode = (stats.mode & 0o777).toString(8);
    if (stats.isSymbolicLink()) return [[key, `link ${readlinkSync(path)}`]];
    if (stats.isFile()) return [[key, `file ${mode} ${readFileSync(path, "latin1")}`]];
    return key === ".git" ? [] : [[key, `folder ${mode}`], ...Object.entries(snapshot(path, `${key}/`))];
  });
  return Object.fromEntries(entries);
}

/** A workspace whose folder `old` holds one of everything, beside a binary file and a folder `lib`. */
export function mixedWorkspace(): string {
  const image = Buffer.from([0x89, 0x50, 0, 0xff, 13, 10]);
  const files = {
    ".gitignore": "*.log\n",
    "old/a.sh": "a\n",
    "old/img/p.png": image,
    "old/run.log": "a\n",
    "old/ro": "r",
  };
  const root = workspace({ ...files, "lib/b.txt": "b\n", "top.bin": Buffer.alloc(200, image) }, { git: true });
  mkdirSync(join(root, "old/empty/inner"), { recursive: true });
  for (const [name, mode] of Object.entries({ "a.sh": 0o751, ro: 0o444, empty: 0o700 }))
    chmodSync(join(root, "old", name), mode);
  for (const [name, target] of Object.entries({ near: "a.sh", out: "../lib", dangling: "nowhere", loop: "loop" }))
    symlinkSync(target, join(root, "old", name));
  return root;
}

/** The anchors in a tool's result, by line number. */
export function anchorsIn(text: string): Record<number, string> {
  const rows = text.matchAll(/^[~+]?((\d+)#[A-Z]{2}):/gm);
  return Object.fromEntries(Array.from(rows, ([, anchor, line]) => [line, anchor]));
}

/** Whether a program is on `PATH`, for tests of what only some machines have. */
export const hasProgram = (name: string): boolean => !spawnSync(name, ["--version"], { stdio: "ignore" }).error;
