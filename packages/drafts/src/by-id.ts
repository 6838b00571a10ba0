// Drafts by id, for code that shares a process but no modules with their host. It loads the editor only on first use.
import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { EditDetails, Outcome } from "@multiedit/editor";
import type { Draft, DraftChange, DraftSummary } from "./draft.ts";
import { registry } from "./registry.ts";

type Content = { type: "text"; text: string }[];

/** A result in the shape of a tool's. */
export interface DraftResult {
  readonly content: Content;
  readonly details: EditDetails;
}

/** What a draft holds. */
export interface DraftState {
  readonly id: string;
  readonly cwd: string;
  readonly changes: Map<string, DraftChange>;
  readonly requests: readonly unknown[];
  readonly shown: Draft["shown"];
}

let standalone: Promise<typeof import("./standalone.ts")> | undefined;

function draftOf(id: string): Draft {
  const draft = registry.drafts.get(id);
  if (!draft)
    throw new Error(`Unknown draft ${JSON.stringify(id)}: it was never opened, or has been applied or discarded.`);
  return draft;
}

function resultOf({ ok, text, details }: Outcome): DraftResult {
  if (!ok) throw new Error(text);
  return { content: [{ type: "text", text }], details };
}

function expectAbsolute(name: string, path: string): void {
  if (typeof path !== "string" || !isAbsolute(path))
    throw new Error(`\`${name}\` must be an absolute path, not ${JSON.stringify(path)}.`);
}

/** Opens a draft over the folder `cwd`, and gives its id. */
export async function openDraft(cwd: string): Promise<string> {
  expectAbsolute("cwd", cwd);
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`\`cwd\` is not a folder: ${cwd}`);
  if (!registry.host) standalone ??= import("./standalone.ts");
  const opener = registry.host ?? (await (standalone as NonNullable<typeof standalone>));
  const id = randomUUID();
  registry.drafts.set(id, await opener.open(cwd));
  return id;
}

/** Runs the edit tool's `params` in the draft. A refusal throws its text, and leaves the draft as it was. */
export async function draftEdit(id: string, params: unknown): Promise<DraftResult> {
  return resultOf(await draftOf(id).edit(params));
}

/** Reads a file as the draft has it. `fileText` is its whole text, without anchors. */
export async function draftRead(
  id: string,
  params: { path: string; offset?: number; limit?: number },
): Promise<{ content: Content; abs: string; fileText: string }> {
  const outcome = await draftOf(id).read(params);
  if (!outcome.ok) throw new Error(outcome.text);
  return { content: [{ type: "text", text: outcome.text }], abs: outcome.path, fileText: outcome.doc.raw };
}

/** The draft's files with their diffs, and its counts of lines. */
export function draftSummary(id: string): DraftSummary {
  return draftOf(id).summary();
}

/** Writes and deletes the draft's relative paths in `dir`. Refuses whole if one is outside the draft's folder. */
export async function materializeDraft(id: string, dir: string): Promise<void> {
  const draft = draftOf(id);
  expectAbsolute("dir", dir);
  await draft.materialize(dir);
}

/** Commits the draft, replaying it if files have changed. That ends it; a refusal throws and keeps it. */
export async function applyDraft(id: string): Promise<DraftResult> {
  const draft = draftOf(id);
  const result = resultOf(await (registry.host?.apply(draft) ?? draft.apply()));
  registry.drafts.delete(id);
  return result;
}

/** Ends a draft, and gives whether it existed. Operations that were called before this still finish. */
export function discardDraft(id: string): boolean {
  return registry.drafts.delete(id);
}

/** What a draft holds, or undefined for an id that is not open. */
export function getDraft(id: string): DraftState | undefined {
  const draft = registry.drafts.get(id);
  return draft && { id, cwd: draft.cwd, changes: draft.changes, requests: draft.requests, shown: draft.shown };
}
