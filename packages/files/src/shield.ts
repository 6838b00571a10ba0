// SQLite's locks belong to the process: closing any descriptor of a database drops them all, and another process may
// then delete a live log. So the store's files are shielded, and `nodeFiles` never lists or opens them.
import { statSync } from "node:fs";
import { isInside } from "./paths.ts";

// On `globalThis`, because pi gives each extension its own copy of every module.
const KEY = Symbol.for("pi-multiedit:shielded");
const holder = globalThis as { [KEY]?: Set<string> };
holder[KEY] ??= new Set();
const shielded = holder[KEY];

/** From now on, `nodeFiles` takes these real paths, and all that is under them, for special files. */
export function shield(paths: readonly string[]): void {
  for (const path of paths) shielded.add(path);
}

/** Whether a real path is shielded, or lies under one that is. */
export function isShielded(path: string): boolean {
  for (const root of shielded) if (path.startsWith(root) && (path === root || isInside(root, path))) return true;
  return false;
}

/** Whether a file with several names has a shielded one. */
export function isLinkedToShielded({ dev, ino }: { dev: bigint; ino: bigint }): boolean {
  return [...shielded].some((path) => {
    try {
      const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
      return stats?.ino === ino && stats.dev === dev;
    } catch {
      return false;
    }
  });
}
