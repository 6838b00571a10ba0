// Asks git which files it ignores.
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, workTreeOf } from "./git.ts";
import { errorCode } from "./port.ts";

const MAX_REMEMBERED = 10_000;

/** Git's answer for each file, and the state of the rules when it was given. */
const remembered = new Map<string, { rules: string; ignored: boolean }>();

/** Changes whenever one of the repository's own rule files for `path` does. */
function stampOfRules(path: string, root: string): string {
  const files = [join(root, ".git/info/exclude")];
  for (let folder = path; folder !== root; ) {
    folder = dirname(folder);
    files.push(join(folder, ".gitignore"));
  }
  const stamp = (file: string) => {
    try {
      return statSync(file, { throwIfNoEntry: false })?.ctimeMs;
    } catch (error) {
      return errorCode(error);
    }
  };
  return files.map(stamp).join();
}

/** Those of `paths` that git ignores. Where git fails to answer, that is all of them. */
export async function ignoredAmong(paths: readonly string[]): Promise<Set<string>> {
  const ignored = new Set<string>();
  const unknown: { path: string; root: string; rules: string }[] = [];
  for (const path of paths) {
    const root = workTreeOf(dirname(path));
    if (root === undefined) continue;
    const rules = stampOfRules(path, root);
    const known = remembered.get(path);
    if (known?.rules !== rules) unknown.push({ path, root, rules });
    else if (known.ignored) ignored.add(path);
  }
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  for (const [root, files] of Map.groupBy(unknown, (file) => file.root)) {
    const input = files.map(({ path }) => `${path}\0`).join("");
    const output = await git(root, ["check-ignore", "-z", "--stdin"], input).catch(() => undefined);
    const answer = output === undefined ? undefined : new Set(output.split("\0"));
    for (const { path, rules } of files) {
      if (answer) remembered.set(path, { rules, ignored: answer.has(path) });
      if (answer?.has(path) ?? true) ignored.add(path);
    }
  }
  return ignored;
}
