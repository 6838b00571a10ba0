// Packs the public packages as they would be published.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
const EXTENSION = "pi-multiedit";
const PLANNER_PARTS = ["@multiedit/requests", "@multiedit/data"];

type Manifest = { readonly dependencies: Record<string, string> };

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
  const named = (name: string) => packed.find((entry) => entry.name === name) as Packed;
  // The planner installs with three other tarballs, so it carries the two packages that only it needs.
  repack(named("@multiedit/planner"), folder, (stage, { dependencies }) => {
    for (const name of PLANNER_PARTS)
      Object.assign(dependencies, unpack(named(name), join(stage, "node_modules", name)).dependencies);
    return PLANNER_PARTS;
  });
  // No registry has the extension's dependencies.
  repack(named(EXTENSION), folder, (stage, { dependencies }) => {
    const libraries = packed.filter(({ name }) => name !== EXTENSION && name !== "@multiedit/cli");
    npmInstall(stage, "--no-save", "--legacy-peer-deps", ...libraries.map((library) => library.tarball));
    return Object.keys(dependencies);
  });
  return packed;
}

/** Extracts a tarball, and gives its manifest. npm would look up the private test kit, so dev dependencies are left out. */
function unpack({ tarball }: Packed, folder: string): Manifest {
  mkdirSync(folder, { recursive: true });
  run(folder, "tar", "-xzf", tarball, "--strip-components=1");
  const { devDependencies: _, ...manifest } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return manifest;
}

/** Packs a package again, with the dependencies inside that `install` puts there and names. */
function repack(packed: Packed, folder: string, install: (stage: string, manifest: Manifest) => string[]): void {
  const stage = mkdtempSync(join(tmpdir(), "multiedit-pack-"));
  try {
    const manifest = unpack(packed, stage);
    const bundleDependencies = install(stage, manifest);
    writeFileSync(join(stage, "package.json"), `${JSON.stringify({ ...manifest, bundleDependencies }, null, 2)}\n`);
    run(stage, "npm", "pack", "--silent", "--pack-destination", folder);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
