// Everything that start-up does not need. `lazy.ts` loads it.

export { runCommand } from "./command.ts";
export { blockedAmong } from "./guards.ts";
export { answerDraftRequest, Draft } from "./libraries.ts";
export { askTrust, askUser } from "./review.ts";
export { listEditedFiles, listEditedFilesOfBranch } from "./summaries.ts";
export { openForSdk, openForSession } from "./workspaces.ts";
