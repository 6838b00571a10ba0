// The package's public surface.
export { DataFile } from "./data-file.ts";
export type { DataFailure, DataRequest, DataResult } from "./format.ts";
