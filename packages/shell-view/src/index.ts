// The package's public surface.
export { grepToolLines, numberedLines } from "./numbered.ts";
export type { ShownFile } from "./opener.ts";
export { type PureView, pureView, type Section, type ViewLimits } from "./pure-view.ts";
