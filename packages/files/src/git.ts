import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** The top folder of the git work tree that holds `folder`, if one does. */
export function workTreeOf(folder: string): string | undefined {
  const marker = join(folder, ".git");
  if (existsSync(marker) && (statSync(marker).isFile() || existsSync(join(marker, "HEAD")))) return folder;
  return dirname(folder) === folder ? undefined : workTreeOf(dirname(folder));
}

/** What git prints. A failure rejects, with the exit status as its `code`. */
export async function git(cwd: string, args: readonly string[], input = ""): Promise<string> {
  // A repository can name any program as its file-system monitor.
  const running = promisify(execFile)("git", ["-c", "core.fsmonitor=false", ...args], {
    cwd,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  // If git leaves before it has read its input, its exit status tells why.
  running.child.stdin?.on("error", () => undefined).end(input);
  return (await running).stdout;
}
