// Earlier releases, run from this repository's history.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY } from "./pi.ts";
import { workspace } from "./workspace.ts";

/** By the store's format, the commit of the release that wrote it. */
export const RELEASES = { 1: "d9dbfbb", 2: "1295a11" };

/** False in a shallow clone. */
export const hasCommit = (commit: string): boolean =>
  spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: REPOSITORY }).status === 0;

/** A runnable copy of an earlier commit. Its own packages are its own; all other dependencies are today's. */
export function checkOut(commit: string): string {
  const root = workspace();
  const env = { ...process.env, GIT_INDEX_FILE: join(workspace(), "index") };
  for (const args of [
    ["read-tree", commit],
    ["checkout-index", "--all", `--prefix=${root}/`],
  ])
    execFileSync("git", args, { cwd: REPOSITORY, env });
  const link = (target: string, path: string) => {
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  };
  const linked = new Set(["@multiedit", ".bin"]);
  for (const name of readdirSync(join(REPOSITORY, "packages"))) {
    if (existsSync(join(root, "packages", name)))
      link(join(root, "packages", name), join(root, "node_modules/@multiedit", name));
    // At the root, since a dependency may have moved to another package since.
    const installed = join(REPOSITORY, "packages", name, "node_modules");
    if (existsSync(installed)) {
      for (const entry of readdirSync(installed)) {
        if (!linked.has(entry) && !entry.startsWith("@"))
          link(join(installed, entry), join(root, "node_modules", entry));
        else if (entry.startsWith("@") && entry !== "@multiedit")
          link(join(installed, entry), join(root, "packages", name, "node_modules", entry));
        linked.add(entry);
      }
    }
  }
  return root;
}
