// The options of the tools for pi's SDK.
import type { ReadOperations } from "@earendil-works/pi-coding-agent";
import type { FileOperations } from "@multiedit/files";

/** Operations that need only serve a read. */
export interface ReadAccess extends FileOperations, Pick<ReadOperations, "detectImageMimeType"> {}

/** File access on another machine, in the shape of pi's own operations. Paths are absolute. */
export interface Operations extends ReadAccess {
  writeFile(path: string, content: string): Promise<void>;
}

/** Options of a tool. */
export interface ToolOptions<Access = Operations> {
  /** The local disk by default. */
  readonly operations?: Access;
  readonly matching?: { readonly allowFuzzy?: boolean; readonly fuzzyThreshold?: number };
  /** Tools with the same folder, operations and conversation share their views. By default it is pi's session. */
  readonly conversation?: string;
}
