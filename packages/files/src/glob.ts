import micromatch from "micromatch";
import { absolutePath, displayPath, isInside } from "./paths.ts";

export interface Glob {
  /** The deepest folder that holds every match: the only one that needs listing. */
  readonly folder: string;
  matches(path: string): boolean;
}

/** `*`, `**`, `?` and `{a,b}` are special. Dotfiles match, and `()[]` are plain, as route folders need. */
export function parseGlob(cwd: string, pattern: string): Glob {
  const parts = pattern.split("/");
  const special = parts.findIndex((part) => /[*?{]/.test(part));
  const fixed = special < 0 ? parts.length - 1 : special;
  const folder = absolutePath(cwd, fixed === 0 ? "." : parts.slice(0, fixed).join("/") || "/");
  const rest = parts.slice(fixed).join("/");
  const escaped = rest.replace(/[()[\]|+@!"]/g, "\\$&");
  const matcher = micromatch.matcher(escaped || "\\/", { dot: true, nonegate: true, noextglob: true });
  return { folder, matches: (path) => isInside(folder, path) && matcher(displayPath(folder, path)) };
}
