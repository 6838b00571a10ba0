// The table of the languages whose imports follow, by their families.
import type { CompiledLanguage, FollowOptions, Language } from "../language.ts";
import type { Project } from "../project/project.ts";
import { go } from "./go/index.ts";
import { java } from "./java/index.ts";
import { python } from "./python/index.ts";
import { rust } from "./rust/index.ts";
import { typescript } from "./typescript/index.ts";

export const LANGUAGES: Readonly<
  Record<string, (project: Project, options: FollowOptions) => Language | CompiledLanguage>
> = {
  typescript,
  python,
  go,
  rust,
  java,
};
