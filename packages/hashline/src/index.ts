// The package's public surface.
export { anchorOf, parseLabel, parseReference, type Reference, spellReference } from "./anchor.ts";
export {
  AS_CELLS,
  type Changed,
  type History,
  type Shown,
  type Snapshots,
  type Version,
  type ViewEvent,
  versionOf,
} from "./events.ts";
export type { Doubt } from "./knowledge.ts";
export { type Resolved, type Resolving, Sight, type Unresolved } from "./sight.ts";
export { sightOf, type ViewSource, Views } from "./views.ts";
