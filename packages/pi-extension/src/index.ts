export type { EditDetails } from "@multiedit/editor";
export { default } from "./extension.ts";
export {
  createEditTool,
  createEditToolDefinition,
  createReadTool,
  createReadToolDefinition,
  type Operations,
  type ToolOptions,
} from "./sdk.ts";
