// Which of a project's Go packages import which, and whose loading has an effect outside themselves.
import { dirname } from "node:path";
import type { Project, When } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { loadingStepsOf } from "./on-loading.ts";
import { isExternalTest, isTestFile, type Packages } from "./packages.ts";

/** Blank imports that the compiler wants, and that run nothing. */
const WITHOUT_EFFECT = ["embed", "unsafe"];

/** Whether a file is never built into the package of its folder. */
const isApart = (file: SourceFile) => isExternalTest(file) || /^\/\/go:build ignore$/m.test(file.text);

/** It remembers only answers about the project as it was before the call. */
export class ImportGraph {
  private readonly project: Project;
  private readonly packages: Packages;
  private readonly effects = new Map<string, Promise<Set<string>>>();
  private readonly verdicts = new Map<string, Promise<boolean>>();

  constructor(project: Project, packages: Packages) {
    this.project = project;
    this.packages = packages;
  }

  /** The import paths that the package in a folder has. */
  async importsOf(folder: string, when: When, { withTests = false } = {}): Promise<string[]> {
    const paths = (await this.packages.filesIn(folder)).filter((path) => withTests || !isTestFile(path));
    const files = await Promise.all(paths.map((path) => this.skim(path, when)));
    const imports = files.filter((file) => !isApart(file)).flatMap((file) => file.imports);
    return [...new Set(imports.map(({ module }) => module))];
  }

  /** The project's folders that some import paths load, directly or not. */
  async reachedBy(modules: readonly string[], when: When): Promise<Set<string>> {
    const reached = new Set(await this.packages.foldersOf(modules));
    for (const folder of reached) {
      for (const next of await this.packages.foldersOf(await this.importsOf(folder, when))) reached.add(next);
    }
    return reached;
  }

  /** The packages with an effect that some import paths loaded before the call, by their folders. */
  async effectsOf(modules: readonly string[]): Promise<Set<string>> {
    const all = await Promise.all(modules.map((module) => this.effectsOfOne(module)));
    return new Set(all.flatMap((folders) => [...folders]));
  }

  /**
   * The same, going by the imports that those packages have now. Further down, the earlier imports serve: a move keeps
   * each package loading the same ones with an effect.
   */
  async effectsNowOf(modules: readonly string[]): Promise<Set<string>> {
    const effects = new Set<string>();
    for (const folder of await this.packages.foldersOf([...new Set(modules)])) {
      for (const loaded of await this.effectsOf(await this.importsOf(folder, "after"))) effects.add(loaded);
      if (await this.hasEffect(folder)) effects.add(folder);
    }
    return effects;
  }

  /** Whether loading a package could change another, before the call. A blank import is there to do that. */
  hasEffect(folder: string): Promise<boolean> {
    const answer = this.verdicts.get(folder) ?? this.findEffect(folder);
    this.verdicts.set(folder, answer);
    return answer;
  }

  private effectsOfOne(module: string): Promise<Set<string>> {
    const search = async () => {
      const folders = new Set<string>();
      for (const folder of await this.reachedBy([module], "before")) {
        if (await this.hasEffect(folder)) folders.add(folder);
      }
      return folders;
    };
    const answer = this.effects.get(module) ?? search();
    this.effects.set(module, answer);
    return answer;
  }

  private async findEffect(folder: string): Promise<boolean> {
    const paths = (await this.packages.filesIn(folder)).filter((path) => !isTestFile(path));
    const originals = await Promise.all(paths.map((path) => this.project.original(path)));
    const files = originals.filter((file) => dirname(file.path) === this.project.oldPathOf(folder) && !isApart(file));
    const imports = files.flatMap((file) => file.imports);
    if (imports.some(({ local, module }) => local === "_" && !WITHOUT_EFFECT.includes(module))) return true;
    return loadingStepsOf(files).some(({ mayChange, reachesOutside }) => mayChange && reachesOutside);
  }

  private skim(path: string, when: When): Promise<SourceFile> {
    return when === "before" ? this.project.original(path, { importsOnly: true }) : this.project.skimmed(path, when);
  }
}
