import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
const EXTENSION = "pi-multiedit";

export interface Packed {
  readonly name: string;
  /** The package's folder in the checkout. */
  readonly path: string;
  readonly tarball: string;
}

/** Gives what the command printed. A failure throws with all of its output, since tsc reports on stdout. */
export function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout ?? ""}`);
  }
}

export const npmInstall = (cwd: string, ...args: string[]): string =>
  run(cwd, "npm", "install", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", ...args);

/** Builds every public package, and packs it into `folder`, which is emptied first. */
export function packAll(folder: string): Packed[] {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const listed: { name: string; path: string; private: boolean }[] = JSON.parse(
    run(ROOT, "pnpm", "list", "--recursive", "--depth=-1", "--json"),
  );
  const packed = listed
    .filter((project) => !project.private)
    .map(({ name, path }) => {
      // tsc leaves the output of a source file that is gone.
      rmSync(join(path, "dist"), { recursive: true, force: true });
      run(path, "pnpm", "run", "build");
      const { filename } = JSON.parse(run(path, "pnpm", "pack", "--json", "--pack-destination", folder));
      return { name, path, tarball: filename as string };
    });
  bundleExtension(packed, folder);
  return packed;
}

/** Packs the extension again with its dependencies inside, because no registry has them. */
function bundleExtension(packed: readonly Packed[], folder: string): void {
  const stage = mkdtempSync(join(tmpdir(), "multiedit-pack-"));
  try {
    const { tarball } = packed.find(({ name }) => name === EXTENSION) as Packed;
    run(stage, "tar", "-xzf", tarball, "--strip-components=1");
    const manifest = join(stage, "package.json");
    // npm would look up the private test kit, though it installs no dev dependencies.
    const { devDependencies: _, ...published } = JSON.parse(readFileSync(manifest, "utf8"));
    writeFileSync(manifest, JSON.stringify(published));
    const libraries = packed.filter(({ name }) => name !== EXTENSION && name !== "@multiedit/cli");
    npmInstall(stage, "--no-save", "--legacy-peer-deps", ...libraries.map((library) => library.tarball));
    const bundleDependencies = Object.keys(published.dependencies);
    writeFileSync(manifest, `${JSON.stringify({ ...published, bundleDependencies }, null, 2)}\n`);
    run(stage, "npm", "pack", "--silent", "--pack-destination", folder);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
