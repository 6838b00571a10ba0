// Everything that start-up does not need. `lazy.ts` loads it.

export { runCommand } from "./command.ts";
export { probeGuards } from "./guards.ts";
export { answerDraftRequest, Draft } from "./libraries.ts";
export { askUser } from "./review.ts";
export { listEditedFiles, listEditedFilesOfBranch } from "./summaries.ts";
export { openForSdk, openForSession } from "./workspaces.ts";
