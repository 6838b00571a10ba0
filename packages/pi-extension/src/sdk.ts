import type {
  AgentToolResult,
  AgentToolUpdateCallback,
  ReadOperations,
  ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { loadRuntime } from "./lazy.ts";
import * as renderers from "./render/index.ts";
import { type Backend, type EditToolDefinition, editTool, readTool } from "./tools.ts";

/** File access on another machine, in the shape of pi's own operations. Paths are absolute. */
export interface Operations {
  readFile(path: string): Promise<Uint8Array | string>;
  /** Should create parent folders, unless there is `mkdir`. */
  writeFile(path: string, content: string): Promise<void>;
  /** Rejects when the file is not there. */
  access(path: string): Promise<void>;
  /** Needed to delete or move a file, and to take back a created one. */
  remove?(path: string): Promise<void>;
  /** Needed for globs: every file under the folder that a glob may see, relative to it or absolute. */
  list?(folder: string): Promise<readonly string[]>;
  mkdir?(folder: string): Promise<void>;
  detectImageMimeType?: ReadOperations["detectImageMimeType"];
}

export interface ToolOptions<Access = Operations> {
  /** The local disk by default. */
  readonly operations?: Access;
  readonly matching?: { readonly allowFuzzy?: boolean; readonly fuzzyThreshold?: number };
  /** Tools with the same folder, operations and conversation share their views. By default it is pi's session. */
  readonly conversation?: string;
}

export type ReadAccess = Omit<Operations, "writeFile"> & Partial<Pick<Operations, "writeFile">>;

function backendOf(cwd: string, options: ToolOptions<ReadAccess>): Backend {
  const { operations } = options;
  return {
    editor: async (context) =>
      (await loadRuntime()).sdkEditor(
        cwd,
        options,
        options.conversation ?? context?.sessionManager?.getSessionId() ?? "",
      ),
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

export const createEditToolDefinition = (cwd: string, options: ToolOptions = {}): EditToolDefinition =>
  editTool(backendOf(cwd, options));

export const createReadToolDefinition = (cwd: string, options: ToolOptions<ReadAccess> = {}): ToolDefinition =>
  readTool(backendOf(cwd, options), cwd);

// The definitions need no context, so they are tools as they stand.
export const createEditTool = (cwd: string, options?: ToolOptions) =>
  createEditToolDefinition(cwd, options) as Tool<EditDetails>;

export const createReadTool = (cwd: string, options?: ToolOptions<ReadAccess>) =>
  createReadToolDefinition(cwd, options) as Tool;
