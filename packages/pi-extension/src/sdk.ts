// `read` and `edit` as tools for pi's SDK.
import type { AgentToolResult, AgentToolUpdateCallback, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { loadRuntime } from "./lazy.ts";
import * as renderers from "./render/index.ts";
import type { ReadAccess, ToolOptions } from "./sdk-options.ts";
import { type Backend, type EditToolDefinition, editTool, readTool } from "./tools.ts";

function backendOf(cwd: string, options: ToolOptions<ReadAccess>): Backend {
  const { operations } = options;
  return {
    async editor(context) {
      const conversation = options.conversation ?? context?.sessionManager?.getSessionId() ?? "";
      return (await loadRuntime()).openForSdk(cwd, { ...options, conversation });
    },
    renderers,
    readOptions: () => ({
      operations: operations && {
        readFile: async (path) => Buffer.from(await operations.readFile(path)),
        access: (path) => operations.access(path),
        detectImageMimeType: operations.detectImageMimeType?.bind(operations),
      },
    }),
  };
}

/** A tool for pi's `Agent`, or to call directly. */
export type Tool<Details = unknown> = Omit<ToolDefinition<ToolDefinition["parameters"], Details>, "execute"> & {
  execute(
    id: string,
    params: unknown,
    signal?: AbortSignal,
    onUpdate?: AgentToolUpdateCallback<Details>,
  ): Promise<AgentToolResult<Details>>;
};

/** `edit`, for `pi.registerTool` or `customTools`. */
export const createEditToolDefinition = (cwd: string, options: ToolOptions = {}): EditToolDefinition =>
  editTool(backendOf(cwd, options));

/** `read`, for `pi.registerTool` or `customTools`. */
export const createReadToolDefinition = (cwd: string, options: ToolOptions<ReadAccess> = {}): ToolDefinition =>
  readTool(backendOf(cwd, options), cwd);

/** `edit`, for an `Agent` or to call directly. Its definition needs no context, so it is a tool as it stands. */
export const createEditTool = (cwd: string, options?: ToolOptions) =>
  createEditToolDefinition(cwd, options) as Tool<EditDetails>;

/** The same for `read`. */
export const createReadTool = (cwd: string, options?: ToolOptions<ReadAccess>) =>
  createReadToolDefinition(cwd, options) as Tool;
