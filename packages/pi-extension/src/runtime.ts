export { runCommand } from "./command.ts";
export { answerDraftRequest } from "./draft-channel.ts";
export { probeGuards } from "./guards.ts";
export { sdkEditor } from "./sdk-editor.ts";
export { openSession } from "./session.ts";
export { listEditedFiles, listEditedFilesOfBranch } from "./summaries.ts";
