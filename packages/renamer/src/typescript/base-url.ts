// TypeScript 7 has dropped `baseUrl`. Many projects set it and do not need it, and only those that do are misread.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./configs.ts";
import { importsIn, type Scripts } from "./reach.ts";

/** Options that TypeScript's API gives, though its types lack them. */
interface Undeclared {
  readonly baseUrl?: string;
  /** The folder of the config that has `paths`. */
  readonly pathsBasePath?: string;
}

/** Whether a project's `paths` would lead elsewhere without its `baseUrl`, or one of its files imports from there by name. */
export async function needsBaseUrl(
  { options, listed }: Config,
  parsed: (paths: readonly string[]) => Promise<Scripts>,
): Promise<boolean> {
  const { baseUrl, pathsBasePath, paths = {} }: Config["options"] & Undeclared = options;
  if (baseUrl === undefined) return false;
  const aliases = Object.keys(paths).map((alias) => alias.split("/")[0]);
  if (aliases.length > 0 && pathsBasePath !== baseUrl) return true;
  const starts = new Set(importsIn(await parsed([...listed])).map(({ specifier }) => specifier.split("/")[0]));
  const isThere = (start: string) =>
    ["", ".ts", ".tsx", ".d.ts", ".js", ".jsx"].some((ending) => existsSync(join(baseUrl, start + ending)));
  return [...starts].some((start) => !/^\.{0,2}$/.test(start) && !aliases.includes(start) && isThere(start));
}
