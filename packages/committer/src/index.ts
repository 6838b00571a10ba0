// The package's public surface.
export { commitThrough } from "./commit-through.ts";
export { Committer, type CommitterOptions, type Exclusive, type Intent } from "./committer.ts";
export { type SystemCalls, systemCalls } from "./disk.ts";
export type { RolledBack } from "./roll-back.ts";
export { defaultStateFolder } from "./state-folder.ts";
export type { Retention } from "./store/prune.ts";
export { type Note, Store } from "./store/store.ts";
export type { Commit, CommitOptions, CommitResult, Content, FileChange, Leftovers, Traits } from "./types.ts";
export type { UndoPlan } from "./undo.ts";
