// The libraries that start-up does not need. With an empty cache, as after an install, pi's loader takes seconds over
// them, and Node's own a fraction of one.
import { createRequire } from "node:module";
import type * as Libraries from "@multiedit/drafts/libraries";

// Node keeps a module for as long as the process lives, so after `/reload` only pi's loader would see an update.
const WAS_LOADED = Symbol.for("pi-multiedit:loaded-by-node");
const byNode = !process.versions.bun && !Reflect.has(globalThis, WAS_LOADED);
Reflect.set(globalThis, WAS_LOADED, true);

const { loadLibraries }: typeof Libraries = byNode
  ? createRequire(import.meta.url)("@multiedit/drafts/libraries")
  : await import("@multiedit/drafts/libraries");
const { drafts, editor, files } = await loadLibraries();

export const { answerDraftRequest, Draft } = drafts;
export const { Editor, openWorkspace, saveSetting } = editor;
export const { errorMessage, nodeFiles, operationFiles } = files;
