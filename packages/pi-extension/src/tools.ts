// Our tools as pi's tool definitions.
import {
  createReadToolDefinition,
  type ExtensionToolContext,
  type ReadToolOptions,
  type ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import type { Activity, CallOptions, EditDetails, Editor, Outcome } from "@multiedit/editor";
import {
  APPLY_PATCH_TOOL,
  EDIT_TOOL,
  type EditArguments,
  patchRequest,
  READ_TOOL,
  type ReadArguments,
  repairEdit,
  repairRead,
  repairUndo,
  UNDO_TOOL,
} from "@multiedit/editor/tools";
import { CALL_ORDER_GUIDELINE } from "./call-order.ts";
import type * as Renderers from "./render/index.ts";

/** What the tools run on: a pi session, or an SDK user's operations. A tool called directly has no context. */
export interface Backend {
  editor(context?: ExtensionToolContext): Promise<Editor>;
  /** `offered` is the path that guards have seen already. */
  callOptions?(id: string, context: ExtensionToolContext, offered?: string, signal?: AbortSignal): CallOptions;
  /** Whether a call of `read` only offers its file to the guards. */
  isProbe?(id: string): boolean;
  report?(activity: readonly Activity[]): void;
  /** For pi's own read, which takes what cannot be anchored. */
  readOptions(): ReadToolOptions;
  readonly renderers: typeof Renderers;
}

type Schema = ToolDefinition["parameters"];
/** The definition of a tool that changes files. */
export type EditToolDefinition = ToolDefinition<Schema, EditDetails>;

const NO_DETAILS: EditDetails = { written: false, files: [], diff: "" };
const asContent = (text: string) => [{ type: "text" as const, text }];

type Execution = Parameters<EditToolDefinition["execute"]>;

async function mutate(
  backend: Backend,
  [id, , signal, onUpdate, context]: Execution,
  offered: string | undefined,
  run: (editor: Editor, options: CallOptions) => Promise<Outcome>,
) {
  const onProgress = (text: string) => onUpdate?.({ content: asContent(text), details: NO_DETAILS });
  const options = { signal, onProgress, ...backend.callOptions?.(id, context, offered, signal) };
  const { ok, text, details, activity } = await run(await backend.editor(context), options);
  backend.report?.(activity);
  return { content: asContent(text), details, ...(!ok && { isError: true }) };
}

/** The definition of `edit`. */
export const editTool = (backend: Backend): EditToolDefinition => ({
  ...EDIT_TOOL,
  label: "edit",
  promptSnippet: "Change, create, move or delete files, many in one call",
  promptGuidelines: [
    "Make every file change with edit, not the shell, and put all steps of one change in one call.",
    CALL_ORDER_GUIDELINE,
  ],
  executionMode: "sequential",
  prepareArguments: repairEdit,
  async execute(...execution) {
    const request = execution[1] as EditArguments;
    // A guard probe. It comes while the call that sent it is running, so it must not wait its turn.
    if (request.path && request.edits?.length === 0 && !request.invalid && Object.keys(request).length === 2) {
      return { content: asContent("No steps, so no change."), details: NO_DETAILS };
    }
    return mutate(backend, execution, request.path, (editor, options) => editor.edit(request, options));
  },
  renderCall: (args, theme, context) =>
    backend.renderers.renderEditCall(args, theme, context, async () => (await backend.editor()).preview(args)),
  renderResult: backend.renderers.renderEditResult,
});

/** The definition of `apply_patch`. */
export function applyPatchTool(backend: Backend): EditToolDefinition {
  const { grammar, ...declaration } = APPLY_PATCH_TOOL;
  return {
    ...declaration,
    label: "apply_patch",
    executionMode: "sequential",
    constrainedSampling: { type: "grammar", variants: { openai_lark: grammar } },
    prepareArguments: (args) => ({ input: (patchRequest(args) as { patch?: string }).patch ?? "" }),
    execute: (...execution) =>
      mutate(backend, execution, undefined, (editor, options) => editor.edit(patchRequest(execution[1]), options)),
    renderCall: (args, theme, context) =>
      backend.renderers.renderEditCall(patchRequest(args), theme, context, async () =>
        (await backend.editor()).preview(patchRequest(args)),
      ),
    renderResult: backend.renderers.renderEditResult,
  };
}

/** The definition of `undo_last_edit`. */
export const undoTool = (backend: Backend): EditToolDefinition => ({
  ...UNDO_TOOL,
  label: "undo",
  executionMode: "sequential",
  prepareArguments(args) {
    const request = repairUndo(args);
    if (typeof request === "string") throw new Error(request);
    return request;
  },
  execute: (...execution) =>
    mutate(backend, execution, undefined, (editor, options) =>
      editor.undo((execution[1] as { path?: string }).path, options),
    ),
  renderCall: backend.renderers.renderUndoCall,
  renderResult: backend.renderers.renderEditResult,
});

/** The definition of `read`. What is not text goes to pi's own. */
export const readTool = (backend: Backend, cwd: string): ToolDefinition => ({
  ...READ_TOOL,
  label: "read",
  promptSnippet: "Find and read code, many things in one call",
  promptGuidelines: ["Find and read code with read, not grep, cat or ls."],
  // Makes scripts get `structuredContent`, which has no anchors.
  outputSchema: createReadToolDefinition(cwd).outputSchema ?? { type: "string" },
  prepareArguments(args) {
    const request = repairRead(args);
    if (typeof request === "string") throw new Error(`[E_BAD_REQUEST] ${request}.`);
    return request;
  },
  async execute(id, request, signal, _onUpdate, context) {
    if (backend.isProbe?.(id)) return { content: asContent("Not read."), structuredContent: "", details: undefined };
    const editor = await backend.editor(context);
    const outcome = await editor.read(request, { signal, ...backend.callOptions?.(id, context) });
    if (outcome.ok) {
      backend.report?.(outcome.activity);
      return {
        content: asContent(outcome.text),
        structuredContent: outcome.plain,
        details: { blocks: outcome.blocks },
      };
    }
    if (!outcome.path) throw new Error(outcome.text);
    const { offset, limit } = request as ReadArguments;
    const builtIn = createReadToolDefinition(cwd, backend.readOptions());
    const result = await builtIn.execute(id, { path: outcome.path, offset, limit }, signal, undefined, context);
    const isImage = result.content.some(({ type }) => type === "image");
    if (!isImage && outcome.code === "E_NOT_TEXT") return { content: asContent(outcome.text), details: undefined };
    return isImage ? result : { ...result, content: [...result.content, ...asContent(outcome.text)] };
  },
  renderCall: backend.renderers.renderReadCall,
  renderResult: backend.renderers.renderReadResult,
});
