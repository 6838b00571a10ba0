// Builds pi as one executable, as its releases are.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PI_PACKAGE } from "./pi.ts";
import { workspace } from "./workspace.ts";

/** Bun's install script only picks one of these builds, and install scripts are off. */
function bun(): string {
  const builds = join(realpathSync(fileURLToPath(new URL("../node_modules/bun", import.meta.url))), "../@oven");
  // The last by name is the baseline build where there is one, which runs on any processor.
  const folder = join(builds, readdirSync(builds).sort().at(-1) ?? "", "bin");
  return join(folder, existsSync(join(folder, "bun")) ? "bun" : "bun.exe");
}

/** Builds pi's single-file binary with the version of Bun that pi's releases use, and gives its path. */
export function compilePi(): string {
  const pi = realpathSync(PI_PACKAGE);
  const folder = workspace();
  cpSync(join(pi, "package.json"), join(folder, "package.json"));
  cpSync(join(pi, "dist/modes/interactive/theme"), join(folder, "theme"), { recursive: true });
  const flags = ["--compile", "--no-compile-autoload-bunfig", "--compile-autoload-package-json"];
  execFileSync(bun(), ["build", ...flags, join(pi, "dist/bun/cli.js"), "--outfile", "pi"], {
    cwd: folder,
    stdio: "pipe",
  });
  return join(folder, "pi");
}
