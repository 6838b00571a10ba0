export { Draft, type DraftChange, type DraftOptions, type DraftSummary } from "./draft.ts";
