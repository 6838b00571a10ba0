// From the specifier of an import to the source files that it may mean, as TypeScript, Node and bundlers go.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isInside, modulePath, withSlashes } from "@multiedit/files";
import { isConfigName } from "./config-files.ts";
import { type Config, Configs } from "./configs.ts";
import { entriesOf, mainFilesOf, type Package, Packages } from "./packages.ts";
import { type ReadText, readFromDisk, stringsIn } from "./read.ts";

const EXTENSIONS = [".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json"];
/** For the extension of a compiled file, those that its source may have. */
const SOURCE_EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  ".js": [".ts", ".tsx", ".d.ts", ".js", ".jsx"],
  ".jsx": [".tsx", ".jsx"],
  ".mjs": [".mts", ".d.mts", ".mjs"],
  ".cjs": [".cts", ".d.cts", ".cjs"],
};
const SCRIPT_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
/** Where a bundler, whose settings are code and are not read, usually puts what it builds from `src`. */
const USUAL_OUTPUT = /^(dist|build|lib|out)\/((esm?|cjs|types)\/)?/;

/** Whether a specifier is a path from its importer. */
export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

const isInstalled = (path: string) => path.split(sep).includes("node_modules");

/** The part of a text that stands for the `*` of a pattern, or undefined if it does not match. */
function starIn(text: string, pattern: string): string | undefined {
  const [prefix, suffix] = pattern.split("*");
  if (suffix === undefined) return text === pattern ? "" : undefined;
  const matches = text.length >= prefix.length + suffix.length && text.startsWith(prefix) && text.endsWith(suffix);
  return matches ? text.slice(prefix.length, text.length - suffix.length) : undefined;
}

/** It reads configs and manifests, each once. Its callers know which scripts exist, also among those not yet written. */
export class Resolver {
  readonly configs: Configs;
  private readonly packages: Packages;
  private readonly buildConfigs = new Map<Package, Config[]>();

  constructor(read: ReadText = readFromDisk) {
    this.configs = new Configs(read);
    this.packages = new Packages(read);
  }

  /** The nearest package above a file: its folder, and the content of its package.json. */
  packageOf(path: string): Package | undefined {
    return this.packages.around(path);
  }

  /** The files that a specifier may mean in the file `from`. It means the first that exists. A built file follows its sources. */
  candidates(from: string, specifier: string): string[] {
    const config = this.configs.of(from);
    const conditions = stringsIn(config?.options.customConditions);
    const targets = isRelative(specifier)
      ? inRootDirs(resolve(dirname(from), specifier), config)
      : [...aliased(specifier, config), ...this.packages.targetsOf(from, specifier, conditions)];
    const isFolder = /(^|\/)\.{0,2}$/.test(specifier);
    const files = [...new Set(targets)].flatMap((target) => {
      const sources = this.sourcesOf(target).flatMap((source) => this.filesAt(source, { isFolder: false }));
      const asSpelled = this.filesAt(target, { isFolder });
      // Within `lib`, say, a path means its neighbour, whether or not there is a `src` too.
      return isRelative(specifier) && !this.isBuilt(target) ? asSpelled : [...sources, ...asSpelled];
    });
    return [...new Set(files)];
  }

  /** Whether the package.json above a script offers it, or what is built from it, to other packages. */
  isEntry(path: string): boolean {
    const found = this.packageOf(path);
    const entries = found ? entriesOf(found) : [];
    const spellings = [path.replace(SCRIPT_EXTENSION, ""), modulePath(path)];
    return entries
      .flatMap((entry) => [entry, ...this.sourcesOf(entry)])
      .some((entry) => spellings.some((spelled) => starIn(spelled, entry.replace(SCRIPT_EXTENSION, "")) !== undefined));
  }

  /** The specifiers with which `from` might reach `to` by an alias or a package's name, for the caller to try. `spelled` is `to` with the extension that is wanted. */
  namesFor(from: string, to: string, spelled: string): string[] {
    const options = this.configs.of(from)?.options;
    const patterns = [
      ...Object.keys(options?.paths ?? {}),
      ...Object.keys(this.packageOf(from)?.manifest.imports ?? {}),
    ];
    if (options?.baseUrl) patterns.push("*");
    const { name, exports } = this.packageOf(to)?.manifest ?? {};
    if (typeof name === "string") {
      const subpaths = Object.keys(exports ?? {}).filter((key) => key.startsWith("./"));
      patterns.push(name, ...subpaths.map((subpath) => name + subpath.slice(1)));
    }
    const parts = withSlashes(spelled).split("/");
    const tails = parts.map((_, count) => parts.slice(-1 - count).join("/"));
    return patterns.flatMap((pattern) => {
      if (!pattern.includes("*")) return pattern;
      return tails.map((tail) => pattern.replace("*", () => (pattern.endsWith("*") ? tail : modulePath(tail))));
    });
  }

  /** The files that a path may mean: itself, its source, itself with an extension, or the main file of its folder. */
  private filesAt(path: string, { isFolder }: { isFolder: boolean }): string[] {
    const extension = SCRIPT_EXTENSION.exec(path)?.[0];
    if (extension && !isFolder) {
      const stem = path.slice(0, -extension.length);
      return (SOURCE_EXTENSIONS[extension] ?? [extension]).map((source) => stem + source);
    }
    const withExtensions = (stem: string) => EXTENSIONS.map((added) => stem + added);
    const found = this.packages.at(path);
    const mainFiles = found ? mainFilesOf(found).filter((main) => main !== path) : [];
    return [
      ...(isFolder ? [] : [...withExtensions(path), path]),
      ...mainFiles.flatMap((main) => this.filesAt(main, { isFolder: false })),
      ...withExtensions(join(path, "index")),
    ];
  }

  private isBuilt(path: string): boolean {
    return this.outputsAround(path).length > 0;
  }

  /** Where the source of a built file may be, without its extension. */
  private sourcesOf(built: string): string[] {
    const found = this.packageOf(built);
    if (!found || isInstalled(built)) return [];
    const stem = built.replace(SCRIPT_EXTENSION, "");
    const sources = this.outputsAround(built).flatMap(({ output, config }) => {
      const folder = dirname(config.path);
      const roots = config.options.rootDir ? [config.options.rootDir] : [join(folder, "src"), folder];
      return roots.map((root) => resolve(root, relative(output, stem)));
    });
    const inPackage = withSlashes(relative(found.folder, stem));
    if (USUAL_OUTPUT.test(inPackage)) sources.push(join(found.folder, inPackage.replace(USUAL_OUTPUT, "src/")));
    return sources;
  }

  /** The output folders that hold a path, each with its config. A package often builds by a `tsconfig.build.json`. */
  private outputsAround(path: string): { output: string; config: Config }[] {
    const found = this.packageOf(path);
    if (isInstalled(path)) return [];
    const configs = new Set([...this.configs.above(path), ...(found ? this.configsOfPackage(found) : [])]);
    return [...configs].flatMap((config) => {
      const outputs = stringsIn([config.options.outDir, config.options.declarationDir]).map((output) =>
        resolve(output),
      );
      const holdsSources = (output: string) => output === dirname(config.path);
      return outputs
        .filter((output) => isInside(output, path) && !holdsSources(output))
        .map((output) => ({ output, config }));
    });
  }

  private configsOfPackage(found: Package): Config[] {
    const known = this.buildConfigs.get(found);
    if (known) return known;
    const paths = readdirSync(found.folder).map((name) => join(found.folder, name));
    const configs = paths.filter(isConfigName).map((path) => this.configs.at(path));
    this.buildConfigs.set(found, configs);
    return configs;
  }
}

/** A path, and the same place in the other folders of `rootDirs`, which the compiler takes for one. */
function inRootDirs(path: string, config: Config | undefined): string[] {
  const roots = (config?.options.rootDirs ?? []).map((root) => resolve(root));
  const holder = roots.find((root) => isInside(root, path));
  return [path, ...(holder ? roots.map((root) => join(root, relative(holder, path))) : [])];
}

/** The paths that a config's `paths` and `baseUrl` give a specifier. The alias with the longest fixed start wins. */
function aliased(specifier: string, config: Config | undefined): string[] {
  if (!config) return [];
  const { paths = {}, baseUrl } = config.options;
  const fixedLength = (alias: string) => (alias.includes("*") ? alias.indexOf("*") : Number.MAX_SAFE_INTEGER);
  const matching = Object.keys(paths).filter((alias) => starIn(specifier, alias) !== undefined);
  const best = matching.sort((a, b) => fixedLength(b) - fixedLength(a)).at(0);
  const targets =
    best === undefined ? [] : paths[best].map((target) => target.replace("*", () => starIn(specifier, best) ?? ""));
  return [
    ...targets.map((target) => resolve(config.aliasFolder, target)),
    ...(baseUrl ? [resolve(baseUrl, specifier)] : []),
  ];
}
