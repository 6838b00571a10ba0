// The package's public surface.
export { followMoves } from "./follow-moves.ts";
export type { FollowOptions } from "./language.ts";
