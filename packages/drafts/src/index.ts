// The package's public surface.
export { Draft, type DraftChange, type DraftOptions, type DraftSummary } from "./draft.ts";
export { answerDraftRequest } from "./requests.ts";
