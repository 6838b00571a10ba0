// Everything that start-up does not need. `lazy.ts` loads it.
export { answerDraftRequest, Draft } from "@multiedit/drafts";
export { runCommand } from "./command.ts";
export { probeGuards } from "./guards.ts";
export { listEditedFiles, listEditedFilesOfBranch } from "./summaries.ts";
export { openForSdk, openForSession } from "./workspaces.ts";
