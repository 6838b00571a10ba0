// The package's public surface.
export type { EditDetails } from "@multiedit/editor";
export { default } from "./extension.ts";
export {
  createEditTool,
  createEditToolDefinition,
  createReadTool,
  createReadToolDefinition,
} from "./sdk.ts";
export type { Operations, ToolOptions } from "./sdk-options.ts";
