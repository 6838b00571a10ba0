// Lists the files that a glob can see.
import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { git, workTreeOf } from "./git.ts";
import { pathsIn } from "./paths.ts";

/** The mode of a submodule's entry in git's index. */
const SUBMODULE = "160000 ";
const UNTRACKED = "? ";
const SKIPPED = new Set(["node_modules", ".git"]);

/** In a git work tree, the files that git tracks or would offer to add. Elsewhere, all but those in `SKIPPED`. */
export async function listVisible(folder: string, workspace: string): Promise<string[]> {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  const steps = relative(workspace, folder).split(sep);
  if (steps.includes(".git")) return [];
  if (workTreeOf(folder)) return gitFiles(folder);
  return steps.some((step) => SKIPPED.has(step)) ? [] : walk(folder, []);
}

/** The files that git lists. If git fails, so does this: walking the folder instead would reach ignored files. */
async function gitFiles(folder: string): Promise<string[]> {
  const stdout = await git(folder, ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"]);
  const names: string[] = [];
  for (const row of stdout.split("\0").slice(0, -1)) {
    // An untracked repository comes with a final slash, and a submodule is given one here.
    if (row.startsWith(UNTRACKED)) {
      names.push(row.slice(UNTRACKED.length));
      continue;
    }
    const name = row.slice(row.indexOf("\t") + 1);
    // A file in conflict has a row for each stage.
    if (name === names.at(-1)) continue;
    if (!row.startsWith(SUBMODULE, 2)) names.push(name);
    else if (existsSync(join(folder, name, ".git")) && names.at(-1) !== `${name}/`) names.push(`${name}/`);
  }
  return pathsIn(folder, names);
}

async function walk(folder: string, found: string[]): Promise<string[]> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (SKIPPED.has(entry.name)) continue;
    if (entry.isDirectory()) await walk(join(folder, entry.name), found);
    else found.push(join(folder, entry.name));
  }
  return found;
}
