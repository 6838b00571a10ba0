// What a renderer needs, apart from the rest so that a host can load it at start-up.
export { pairLines } from "./pairing.ts";
export { printable } from "./printable.ts";
export { diffWords } from "./words.ts";
