// Gives a test's project the formatters that this repository has installed.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY } from "./pi.ts";

const HOLDERS = { prettier: "packages/editor", oxfmt: "packages/editor", "@biomejs/biome": "." };

/** Links Prettier, oxfmt and Biome into a folder's `node_modules`, which git is told to ignore. */
export function installFormatters(cwd: string): void {
  for (const [name, holder] of Object.entries(HOLDERS)) {
    const link = join(cwd, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(REPOSITORY, holder, "node_modules", name), link);
  }
  writeFileSync(join(cwd, ".gitignore"), "node_modules\n", { flag: "a" });
}
