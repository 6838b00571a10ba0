// From a script's specifiers to its project's files and back. What a specifier may mean is for `@multiedit/resolver` to say.
import { basename, dirname, extname, relative, resolve, sep } from "node:path";
import { isInside, isWithin, modulePath, withSlashes } from "@multiedit/files";
import { type CompilerOptions, isRelative, Resolver } from "@multiedit/resolver";
import type { Import } from "@multiedit/syntax";
import type { Modules, Target } from "../../language.ts";
import { familyOf, isComponent } from "../../project/library.ts";
import type { Project, When } from "../../project/project.ts";

const COMPILED_EXTENSIONS: Readonly<Record<string, string>> = {
  ".ts": ".js",
  ".tsx": ".js",
  ".mts": ".mjs",
  ".cts": ".cjs",
};
const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;

/** Its types are in JSDoc comments. */
export const isJavaScript = (path: string): boolean => /\.[cm]?jsx?$/.test(path);

/** A relative specifier for the file or folder at `to`. */
export function relativeName(from: string, to: string): string {
  const path = withSlashes(relative(dirname(from), to));
  return isRelative(path) ? path : `./${path}`.replace(/\/$/, "");
}

/** A file's path as an import spells it, going by an example: with its own extension, that of its compiled form, or none. */
export function spelledLike(path: string, example: string): string {
  if (!SCRIPT_EXTENSION.test(path)) return path;
  const extension = extname(path);
  const compiled = path.replace(/(\.d)?\.\w+$/, COMPILED_EXTENSIONS[extension] ?? extension);
  const ofExample = SCRIPT_EXTENSION.exec(example)?.[0];
  if (ofExample) return ofExample.includes("t") ? path : compiled;
  // No tool adds these extensions by itself.
  return /^\.[cm]/.test(extension) ? compiled : modulePath(path);
}

export class ScriptModules implements Modules {
  readonly resolver = new Resolver();
  private readonly project: Project;
  private readonly found = new Map<string, Promise<string | undefined>>();

  constructor(project: Project) {
    this.project = project;
  }

  readonly moduleOf = (path: string): string => path;

  readonly wordFor = (module: string): string => basename(modulePath(module));

  /** An alias or a package's name may hold no word of the module, and neither does `..`. */
  cluesTo(module: string, names: readonly string[]): string[] {
    const folderSpecifiers = basename(module).startsWith("index.") ? ['."', ".'", './"', "./'"] : [];
    return [this.wordFor(module), ...folderSpecifiers, ...names.filter((name) => name !== "default")];
  }

  /** The compiler options that hold for a file. */
  optionsOf(path: string): CompilerOptions | undefined {
    return this.resolver.configs.of(path)?.options;
  }

  /** The project's file, of any kind, that a specifier means. */
  fileAt(from: string, specifier: string, when: When = "after"): Promise<string | undefined> {
    const config = isRelative(specifier) ? undefined : this.resolver.configs.of(from)?.path;
    const key = JSON.stringify([dirname(from), config, specifier, when === "before"]);
    const file = this.found.get(key) ?? this.firstExisting(this.resolver.candidates(from, specifier), when);
    this.found.set(key, file);
    return file;
  }

  async find(from: string, specifier: string, when: When = "after"): Promise<string | undefined> {
    const file = await this.fileAt(from, specifier, when);
    return file !== undefined && familyOf(file) === "typescript" ? file : undefined;
  }

  async targetOf(
    from: string,
    { module: specifier, imported, local }: Import,
    when?: When,
  ): Promise<Target | undefined> {
    const module = await this.find(from, specifier, when);
    if (module === undefined) return undefined;
    return imported === "*" && local !== "*" ? { module } : { module, name: imported };
  }

  async qualifierOf(from: string, item: Import, _use: unknown, when?: When) {
    const target = item.imported === "*" ? await this.targetOf(from, item, when) : undefined;
    return target && { module: target.module, depth: 0 };
  }

  /** Another package of the workspace is reached by its name, where it exports the file. */
  async specifierFor(from: string, module: string, like?: string): Promise<string | undefined> {
    const home = this.resolver.packageOf(from)?.folder;
    const other = this.resolver.packageOf(module)?.folder;
    if (home === undefined || other === undefined || home === other) return this.withinPackage(from, module, like);
    const named = await this.aliasFor(from, module, like ?? "");
    if (named !== undefined || (like !== undefined && !isRelative(like))) return named;
    const { project } = this;
    if (!isWithin([other], from))
      project.remarks.warn(
        `another package's ${project.nameOf(module)} is imported by its path in`,
        project.nameOf(from),
      );
    return this.withinPackage(from, module, like);
  }

  async rebase(from: string, to: string, specifier: string): Promise<string | undefined> {
    if (isRelative(specifier))
      return relativeName(to, resolve(dirname(from), specifier)) + (specifier.endsWith("/") ? "/" : "");
    const file = await this.fileAt(from, specifier);
    if (file !== undefined)
      return (await this.fileAt(to, specifier)) === file ? specifier : this.specifierFor(to, file, specifier);
    const isInstalledFor = (path: string) => this.resolver.candidates(path, specifier).some(isInstalled);
    return isInstalledFor(from) && !isInstalledFor(to) ? undefined : specifier;
  }

  /** The script that some import means, and that is spelled as the new one is: `u/index.ts` for `u.ts`. */
  async twinOf(path: string): Promise<string | undefined> {
    const { project } = this;
    if (isComponent(path) || path.endsWith(".d.ts")) return undefined;
    const word = this.wordFor(path);
    const twin = await this.find(`${modulePath(path)}.ts`, `./${word}`, "before");
    if (twin === undefined || twin === path || twin.endsWith(".d.ts") || !(await project.exists(twin)))
      return undefined;
    for (const other of new Set([...project.splices().keys(), ...(await project.holding([word], "typescript"))]))
      for (const { module } of (await project.skimmed(other)).imports) {
        const isSpelledAlike = basename(module).replace(SCRIPT_EXTENSION, "") === word;
        if (isSpelledAlike && (await this.find(other, module, "before")) === twin) return project.nameOf(twin);
      }
    return undefined;
  }

  private async firstExisting(candidates: readonly string[], when: When): Promise<string | undefined> {
    const { project } = this;
    for (const path of candidates.filter(
      (candidate) => isInside(project.moves.cwd, candidate) && !isInstalled(candidate),
    )) {
      // A file that steps have moved text from is known by its name, even if they have then deleted it.
      if ((await project.exists(path, when)) || project.isSource(path)) return path;
    }
    return undefined;
  }

  /** A name that is no path, and that leads to a module from `from`. One that starts as `like` does comes first. */
  private async aliasFor(from: string, module: string, like: string): Promise<string | undefined> {
    const sharedStart = (name: string) => [...like].findIndex((character, index) => name[index] !== character);
    const names = this.resolver.namesFor(from, module, spelledLike(module, like));
    for (const name of names.sort(
      (a, b) => Math.min(sharedStart(b), 2) - Math.min(sharedStart(a), 2) || a.length - b.length,
    ))
      if ((await this.fileAt(from, name)) === module) return name;
    return undefined;
  }

  /** The specifiers of the project's own scripts that show a file's habits: its own, and then those of the text's old files. */
  private async examplesFor(path: string): Promise<string[]> {
    const examples: string[] = [];
    for (const model of [await this.project.skimmed(path, "stepped"), ...(await this.project.modelsFor(path))])
      for (const { module } of model.imports) {
        const isScript = isRelative(module) && SCRIPT_EXTENSION.test(module);
        const file = isScript || module === "" ? undefined : await this.find(model.path, module, "before");
        const isOfPackage = file && this.resolver.packageOf(file) === this.resolver.packageOf(model.path);
        // A component's specifier always has its extension, and so shows nothing of a script's.
        if (isScript || (isOfPackage && !isComponent(file))) examples.push(module);
      }
    return examples;
  }

  private async withinPackage(from: string, module: string, like?: string): Promise<string> {
    const examples = like === undefined ? await this.examplesFor(from) : [like];
    // A project that has aliases often names its neighbours by their paths.
    const isNeighbour =
      like === undefined && dirname(from) === dirname(module) && examples.some((example) => example.startsWith("./"));
    for (const example of examples) {
      if (isRelative(example)) return relativeName(from, spelledLike(module, example));
      const alias = isNeighbour ? undefined : await this.aliasFor(from, module, example);
      if (alias !== undefined) return alias;
    }
    return relativeName(from, spelledLike(module, this.requiredExtension(from)));
  }

  /** The extension that a file's relative imports have to have, where none shows that. */
  private requiredExtension(path: string): string {
    const options = this.optionsOf(path);
    const isForNode = /\.m[jt]s$/.test(path) || this.resolver.packageOf(path)?.manifest.type === "module";
    // Node runs JavaScript as it is, whatever a config says for the sake of an editor.
    if (!options || isJavaScript(path)) return isForNode ? ".ts" : "";
    if (options.allowImportingTsExtensions || options.rewriteRelativeImportExtensions) return ".ts";
    return /^node(1[6-9]|2|next)/i.test(String(options.moduleResolution ?? options.module)) ? ".js" : "";
  }
}

const isInstalled = (path: string) => path.split(sep).includes("node_modules");
