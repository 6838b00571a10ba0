// What a package.json says of the files that others can import.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { foldersAbove } from "@multiedit/files";
import { type PathConditions, type PathConditionsMap, resolveExports, resolveImports } from "resolve-pkg-maps";
import { objectIn, type ReadText, stringsIn } from "./read.ts";

/** A folder with a package.json. */
export interface Package {
  readonly folder: string;
  readonly manifest: Readonly<Record<string, unknown>>;
}

/** Where a package with no `exports` names its main file, best first. */
const MAIN_FIELDS = ["source", "types", "typings", "module", "main"];
/** Compilers, bundlers and Node each pick other conditions of `exports`. */
const CONDITION_SETS = [
  ["source", "types", "import", "node"],
  ["import", "node"],
  ["types", "require", "node"],
  ["require", "node"],
];

/** The packages of a workspace, each read once. */
export class Packages {
  private readonly read: ReadText;
  private readonly byFolder = new Map<string, Package | undefined>();

  constructor(read: ReadText) {
    this.read = read;
  }

  /** The package whose folder this is. */
  at(folder: string): Package | undefined {
    if (!this.byFolder.has(folder)) {
      const text = this.read(join(folder, "package.json"));
      this.byFolder.set(folder, text === undefined ? undefined : { folder, manifest: objectIn(text) });
    }
    return this.byFolder.get(folder);
  }

  /** The nearest package above a file. */
  around(path: string): Package | undefined {
    const folder = foldersAbove(path).find((above) => this.at(above));
    return folder === undefined ? undefined : this.at(folder);
  }

  /** The paths that a package's name, or a `#` name, may mean in the file `from`. They may lack their extensions. */
  targetsOf(from: string, specifier: string, customConditions: readonly string[]): string[] {
    const conditionSets = CONDITION_SETS.map((conditions) => [...customConditions, ...conditions]);
    if (specifier.startsWith("#")) {
      const home = this.around(from);
      const imports = home?.manifest.imports as PathConditionsMap;
      const targets = conditionSets.flatMap((conditions) =>
        orNone(() => resolveImports(imports, specifier, conditions)),
      );
      return home ? targets.map((target) => resolve(home.folder, target)) : [];
    }
    const [, name, subpath] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/s.exec(specifier) ?? [];
    const found = name === undefined ? undefined : this.named(from, name);
    if (!found) return [];
    const exports = found.manifest.exports as PathConditions | undefined;
    if (!exports) return subpath ? [resolve(found.folder, subpath)] : [...mainFilesOf(found), found.folder];
    const targets = conditionSets.flatMap((conditions) => orNone(() => resolveExports(exports, subpath, conditions)));
    return targets.map((target) => resolve(found.folder, target));
  }

  /** The package that a file finds under a name: the one that it is in, or one that is installed or linked. */
  private named(from: string, name: string): Package | undefined {
    const home = this.around(from);
    if (home?.manifest.name === name && home.manifest.exports) return home;
    const manifests = foldersAbove(from).map((folder) => join(folder, "node_modules", name, "package.json"));
    const manifest = manifests.find((path) => existsSync(path));
    return manifest === undefined ? undefined : this.at(realpathSync(dirname(manifest)));
  }
}

/** The library throws for a name that is not exported. */
function orNone(lookUp: () => string[]): string[] {
  try {
    return lookUp();
  } catch {
    return [];
  }
}

/** The files that a package's main fields name. */
export const mainFilesOf = ({ folder, manifest }: Package): string[] =>
  stringsIn(MAIN_FIELDS.map((field) => manifest[field])).map((target) => resolve(folder, target));

/** Every path that a package offers. One may have a `*`. */
export const entriesOf = (found: Package): string[] => [
  ...mainFilesOf(found),
  ...stringsIn(found.manifest.exports).map((target) => resolve(found.folder, target)),
];
