// Temporary folders, and their contents as plain data.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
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

/** The anchors in a tool's result, by line number. */
export function anchorsIn(text: string): Record<number, string> {
  const rows = text.matchAll(/^[~+]?((\d+)#[A-Z]{2}):/gm);
  return Object.fromEntries(Array.from(rows, ([, anchor, line]) => [line, anchor]));
}

/** Whether a program is on `PATH`, for tests of what only some machines have. */
export const hasProgram = (name: string): boolean => !spawnSync(name, ["--version"], { stdio: "ignore" }).error;
