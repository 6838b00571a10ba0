// The table of the languages whose imports follow, by their families.
import type { Language } from "../language.ts";
import type { Project } from "../project/project.ts";
import { go } from "./go/index.ts";
import { python } from "./python/index.ts";
import { typescript } from "./typescript/index.ts";

/** What a host can tell of a project's settings. */
export interface FollowOptions {
  /** The settings by which ruff sorts a file's imports, if the project has it do so. */
  readonly ruffImportSettings?: (path: string) => Promise<Record<string, unknown> | undefined>;
}

export const LANGUAGES: Readonly<Record<string, (project: Project, options: FollowOptions) => Language>> = {
  typescript,
  python,
  go,
};
