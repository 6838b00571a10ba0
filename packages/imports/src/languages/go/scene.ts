// What the stages of a move in Go share.
import type { Span } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { Transfer } from "../../relocations.ts";
import type { ImportGraph } from "./import-graph.ts";
import type { Package, Packages } from "./packages.ts";

export interface Scene {
  readonly project: Project;
  readonly packages: Packages;
  readonly graph: ImportGraph;
}

/** All text that goes from one package to one other. */
export interface Crossing {
  readonly from: Package;
  readonly to: Package;
  readonly transfers: Transfer[];
}

/** The spans of the text that has come to each file. They follow every splice. */
export function arrivalsOf({ transfers }: Crossing): Map<string, Span[]> {
  const byFile = Map.groupBy(transfers, ({ to }) => to);
  return new Map(Array.from(byFile, ([path, ofFile]) => [path, ofFile.flatMap(({ pieces }) => pieces)]));
}
