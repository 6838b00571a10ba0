// Has TypeScript's server load the projects of many files at once. Opened one by one, each loose file would make it
// build the program of all loose files again.
import { join, resolve } from "node:path";
import type { Configs } from "@multiedit/resolver";
import type { Connection } from "../lsp/connection.ts";
import { Documents } from "../lsp/documents.ts";
import type { Api } from "./api.ts";
import { restated } from "./older-configs.ts";

/** What the server assumes of a loose file: one that no project holds. */
const LOOSE_OPTIONS = {
  allowJs: true,
  allowImportingTsExtensions: true,
  jsx: "react-jsx",
  module: "esnext",
  moduleResolution: "bundler",
  noEmit: true,
  resolveJsonModule: true,
};

const looseConfigText = (files: readonly string[]) => JSON.stringify({ compilerOptions: LOOSE_OPTIONS, files });

/** The projects that the server is told to keep loaded. */
export class Projects {
  /** The config of the loose files' project. Only the server has it: it is not on disk. */
  readonly looseConfig: string;
  private readonly documents: Documents;
  private readonly restatedConfigs: Documents;
  private loaded = new Set<string>();

  constructor(connection: Connection, cwd: string) {
    this.documents = new Documents(connection);
    this.restatedConfigs = new Documents(connection);
    this.looseConfig = join(cwd, ".multiedit-loose.json");
  }

  /**
   * Loads the projects that hold `paths`, and lets the others go. False if the server declines. With
   * `mayEditConfigs`, as for a moved file, the server sees each config's text as it is on disk.
   */
  async load(api: Api, configs: Configs, paths: readonly string[], { mayEditConfigs = false } = {}): Promise<boolean> {
    const { wanted, unlisted } = configsFor(configs, paths);
    this.restatedConfigs.set(restated(mayEditConfigs ? [] : wanted));
    const loose = await this.keepOnly(api, wanted, unlisted);
    if (!loose || loose.length === 0) return loose !== undefined;

    this.documents.set(new Map([[this.looseConfig, looseConfigText(loose)]]));
    return (await this.keepOnly(api, new Set([...wanted, this.looseConfig]), loose))?.length === 0;
  }

  /** Builds those of the loaded projects anew in which a file has changed. */
  async refresh(api: Api): Promise<void> {
    await this.keepOnly(api, this.loaded, []);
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
function configsFor(configs: Configs, paths: readonly string[]) {
  const wanted = new Set<string>();
  const unlisted: string[] = [];
  for (const path of paths) {
    const listing = configs.listing(path);
    // A project also holds the files that it imports, unless it is composite.
    const holders = listing ? [listing] : configs.above(path).filter(({ options }) => !options.composite);
    for (const config of holders) wanted.add(config.path);
    if (!listing) unlisted.push(path);
  }
  return { wanted, unlisted };
}
