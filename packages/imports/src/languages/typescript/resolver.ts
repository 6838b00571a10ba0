// From a module's name to its file and back, as TypeScript and bundlers go.
import { dirname, extname, join, relative, resolve } from "node:path";
import { isInside, modulePath, withSlashes } from "@multiedit/files";
import { createPathsMatcher, getTsconfig, type TsConfigResult } from "get-tsconfig";
import { ResolverFactory } from "oxc-resolver";
import { isComponent, type Project, type When } from "../../project.ts";

const EXTENSIONS = [".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs"];
const COMPILED: Readonly<Record<string, string>> = { ".ts": ".js", ".tsx": ".js", ".mts": ".mjs", ".cts": ".cjs" };

/** Whether a module's name is a path from its importer. */
export const isRelative = (module: string): boolean => /^\.\.?(\/|$)/.test(module);

/** A relative name for the file or folder at `to`. */
export function relativeName(from: string, to: string): string {
  const path = withSlashes(relative(dirname(from), to));
  return isRelative(path) ? path : `./${path}`.replace(/\/$/, "");
}

/** A script's path as an import spells it: with its own extension, that of its compiled form, or none. */
export function spelledLike(path: string, example: string): string {
  if (isComponent(path)) return path;
  const [own, extension] = [extname(path), /\.[cm]?[jt]sx?$/.exec(example)?.[0]];
  if (!extension) return /\.[cm]/.test(own) ? path.slice(0, -own.length) + (COMPILED[own] ?? own) : modulePath(path);
  return extension.includes("t") ? path : path.replace(/(\.d)?\.\w+$/, COMPILED[own] ?? own);
}

/** Resolves on the disk, and among the files that the call has made. */
export class Resolver {
  private readonly project: Project;
  private readonly configs = new Map<string, TsConfigResult | null>();
  private readonly resolved = new Map<string, string | undefined>();
  private readonly onDisk = new ResolverFactory({
    tsconfig: "auto",
    extensions: EXTENSIONS,
    extensionAlias: {
      ".js": [".ts", ".tsx", ".d.ts", ".js"],
      ".jsx": [".tsx", ".jsx"],
      ".mjs": [".mts", ".mjs"],
      ".cjs": [".cts", ".cjs"],
    },
    conditionNames: ["source", "types", "import", "require", "node"],
    mainFields: ["source", "types", "module", "main"],
  });

  constructor(project: Project) {
    this.project = project;
  }

  /** The config that governs a file. A damaged one counts as none. */
  configOf(path: string): TsConfigResult | null {
    const folder = dirname(path);
    try {
      if (!this.configs.has(folder))
        this.configs.set(folder, getTsconfig(folder) ?? getTsconfig(folder, "jsconfig.json"));
    } catch {
      this.configs.set(folder, null);
    }
    return this.configs.get(folder) ?? null;
  }

  /** The paths that a name spells, by itself or through the aliases of a config. */
  candidates(from: string, module: string): string[] {
    const config = isRelative(module) ? null : this.configOf(from);
    return isRelative(module)
      ? [resolve(dirname(from), module)]
      : ((config && createPathsMatcher(config)?.(module)) ?? []);
  }

  /** Any file on the disk, an installed one too. */
  anyFile(from: string, module: string): string | undefined {
    const key = `${dirname(from)}\0${module}`;
    if (!this.resolved.has(key)) this.resolved.set(key, this.onDisk.resolveFileSync(from, module).path);
    return this.resolved.get(key);
  }

  /** One of the project's scripts. */
  async resolve(from: string, module: string, when: When = "after"): Promise<string | undefined> {
    const { project } = this;
    const found = this.anyFile(from, module);
    if (found && (!isInside(project.moves.cwd, found) || /[\\/]node_modules[\\/]/.test(found))) return undefined;
    // A file that steps have moved text from is known by its name, even if they have then deleted it.
    if (
      found &&
      (project.landed.some(({ source }) => source.path === found) || (await project.text(found, when)) !== undefined)
    )
      return EXTENSIONS.includes(extname(found)) || isComponent(found) ? found : undefined;
    // The disk lacks what a draft holds or this call has made.
    for (const base of this.candidates(from, module).map((path) => path.replace(/\.[cm]?[jt]sx?$/, "")))
      for (const path of [base, join(base, "index")].flatMap((own) => EXTENSIONS.map((extension) => own + extension)))
        if (isInside(project.moves.cwd, path) && (await project.text(path, when)) !== undefined) return path;
    return undefined;
  }

  /** A name for `to` through the same alias as `like`, or through another of the config's. */
  aliased(from: string, to: string, like: string): string | undefined {
    const config = this.configOf(from)?.config.compilerOptions;
    const prefixes = [
      ...Object.keys(config?.paths ?? {})
        .filter((own) => own.endsWith("*"))
        .map((own) => own.slice(0, -1)),
      ...(config?.baseUrl ? [""] : []),
    ];
    const parts = withSlashes(spelledLike(to, like)).split("/");
    const names = prefixes
      .toSorted((a, b) => Number(like.startsWith(b)) - Number(like.startsWith(a)) || b.length - a.length)
      .flatMap((prefix) => parts.map((_, n) => prefix + parts.slice(-1 - n).join("/")));
    return names.find((name) => this.candidates(from, name).some((path) => modulePath(path) === modulePath(to)));
  }
}
