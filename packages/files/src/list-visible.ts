import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { promisify } from "node:util";

const SKIPPED = new Set(["node_modules", ".git"]);

/** In a git work tree, the files that git tracks or would offer to add. Elsewhere, all but those in `SKIPPED`. */
export async function listVisible(folder: string, workspace: string): Promise<string[]> {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  const steps = relative(workspace, folder).split(sep);
  if (steps.includes(".git")) return [];
  if (isInGit(folder)) return gitFiles(folder);
  return steps.some((step) => SKIPPED.has(step)) ? [] : walk(folder, []);
}

function isInGit(folder: string): boolean {
  const git = join(folder, ".git");
  if (existsSync(git) && (statSync(git).isFile() || existsSync(join(git, "HEAD")))) return true;
  return dirname(folder) !== folder && isInGit(dirname(folder));
}

/** A failure of git is not answered with a walk, which would reach ignored files. */
async function gitFiles(folder: string): Promise<string[]> {
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  // A repository can name any program as its file-system monitor.
  const { stdout } = await promisify(execFile)("git", ["-c", "core.fsmonitor=false", ...list], {
    cwd: folder,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  // A file in conflict is listed once for each stage.
  const names = new Set(stdout.split("\0"));
  names.delete("");
  return Array.from(names, (name) => join(folder, name));
}

async function walk(folder: string, found: string[]): Promise<string[]> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (SKIPPED.has(entry.name)) continue;
    if (entry.isDirectory()) await walk(join(folder, entry.name), found);
    else found.push(join(folder, entry.name));
  }
  return found;
}
