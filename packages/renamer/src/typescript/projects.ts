// Has TypeScript's server load the projects of many files at once. Opened one by one, each loose file would make it
// build the program of all loose files again.
import { join, resolve } from "node:path";
import type { Connection } from "../connection.ts";
import { Documents } from "../documents.ts";
import type { Api } from "./api.ts";
import { type Configs, LOOSE_OPTIONS } from "./configs.ts";
import { restated } from "./older-configs.ts";

/** A workspace past either limit is not loaded ahead, which would take too much memory. */
const MAX_FILES_AHEAD = 2000;
const MAX_PROJECTS_AHEAD = 40;
/** A type check leaves so many other projects loaded. */
const MAX_PROJECTS_KEPT = 4;

const looseConfigText = (files: readonly string[]) => JSON.stringify({ compilerOptions: LOOSE_OPTIONS, files });

/** The projects that the server is told to keep loaded. */
export class Projects {
  /** The config of the loose files' project. Only the server has it: it is not on disk. */
  readonly looseConfig: string;
  private readonly connection: Connection;
  private readonly documents: Documents;
  private readonly restatedConfigs: Documents;
  private loaded = new Set<string>();

  constructor(connection: Connection, cwd: string) {
    this.connection = connection;
    this.documents = new Documents(connection);
    this.restatedConfigs = new Documents(connection);
    this.looseConfig = join(cwd, ".multiedit-loose.json");
  }

  /**
   * Loads the projects that hold `paths`, and lets the others go. False if the server declines. With
   * `mayEditConfigs`, as for a moved file, the server sees each config's text as it is on disk.
   */
  async load(api: Api, configs: Configs, paths: readonly string[], { mayEditConfigs = false } = {}): Promise<boolean> {
    const { wanted, unlisted } = await sorted(api, configs, paths);
    this.restatedConfigs.set(restated(mayEditConfigs ? [] : wanted));
    const loose = await this.keepOnly(api, wanted, unlisted);
    if (!loose || loose.length === 0) return loose !== undefined;

    this.documents.set(new Map([[this.looseConfig, looseConfigText(loose)]]));
    return (await this.keepOnly(api, new Set([...wanted, this.looseConfig]), loose))?.length === 0;
  }

  /** Adds the projects of `paths` to those that are loaded, and gives the files that none holds. */
  async hold(api: Api, configs: Configs, paths: readonly string[]): Promise<string[] | undefined> {
    const { wanted, unlisted } = await sorted(api, configs, paths);
    const kept = [...this.loaded].filter((path) => path !== this.looseConfig).slice(-MAX_PROJECTS_KEPT);
    const all = new Set([...kept, ...wanted]);
    this.restatedConfigs.set(restated(all));
    return this.keepOnly(api, all, unlisted);
  }

  /** Builds those of the loaded projects anew in which a file has changed. */
  async refresh(api: Api): Promise<void> {
    await this.keepOnly(api, this.loaded, []);
  }

  /**
   * Starts to parse the projects of `paths` in a snapshot that is never released. The server shares parsed files among
   * snapshots, so a later load need not parse the libraries' types, which is most of its work. False past the limits.
   */
  async parseAhead(api: Api, configs: Configs, paths: readonly string[]): Promise<boolean> {
    const all = await sortedIfFew(api, configs, paths);
    if (!all) return false;
    api.start("createSnapshot", {
      openProjects: [...all.wanted, this.looseConfig],
      fileSystem: { kind: "layer", files: { [this.looseConfig]: looseConfigText(all.unlisted) } },
    });
    return true;
  }

  /** Loads the projects of `paths`, within the limits, and has the server free what they replace. */
  async loadAhead(api: Api, configs: Configs, paths: readonly string[]): Promise<void> {
    const all = await sortedIfFew(api, configs, paths);
    if (all) await this.keepOnly(api, all.wanted, []);
    this.connection.start("stdio", "custom/runGC");
  }

  /** Makes `wanted` the loaded projects, and gives those of `paths` that none of them holds. */
  private async keepOnly(api: Api, wanted: Set<string>, paths: readonly string[]): Promise<string[] | undefined> {
    await api.settle();
    const changes = {
      openProjects: [...wanted].filter((path) => !this.loaded.has(path)),
      closeProjects: [...this.loaded].filter((path) => !wanted.has(path)),
      ensurePrograms: true as const,
    };
    const { snapshot } = (await api.ask("getCurrentLanguageServerSnapshot", { changes })) ?? {};
    if (snapshot === undefined) return undefined;
    this.loaded = wanted;
    const holders = await api.askEach(
      "getDefaultProjectForFile",
      paths.map((file) => ({ snapshot, file })),
    );
    await api.ask("release", { snapshot });
    return paths.filter((_, n) => !wanted.has(resolve(holders[n]?.configFileName ?? "")));
  }
}

/** The paths of the configs for some files, and the files that none of them lists. */
async function sorted(api: Api, configs: Configs, paths: readonly string[]) {
  const wanted = new Set<string>();
  const unlisted: string[] = [];
  for (const path of paths) {
    const { own, isListed } = await configs.of(api, path);
    for (const config of own) wanted.add(config.path);
    if (!isListed) unlisted.push(path);
  }
  return { wanted, unlisted };
}

async function sortedIfFew(api: Api, configs: Configs, paths: readonly string[]) {
  const all = paths.length <= MAX_FILES_AHEAD ? await sorted(api, configs, paths) : undefined;
  return all && all.wanted.size <= MAX_PROJECTS_AHEAD ? all : undefined;
}
