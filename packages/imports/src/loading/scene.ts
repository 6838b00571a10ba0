// What the checks of loading share: both graphs, and the touches of statements after the call.
import type { Context, Loading } from "../language.ts";
import { Graph } from "./graph.ts";
import { Referents } from "./referents.ts";
import { Toucher } from "./touches.ts";

export interface Scene {
  readonly context: Context;
  readonly loading: Loading;
  /** The files that text has left or come to, and those that a rename may make load differently. */
  readonly involved: readonly string[];
  readonly before: Graph;
  readonly after: Graph;
  readonly toucher: Toucher;
}

/** A scene for the files as they are now. Its graphs are still empty. */
export function sceneOf(context: Context, loading: Loading, involved: readonly string[]): Scene {
  return {
    context,
    loading,
    involved,
    before: new Graph(context, loading, "before", involved),
    after: new Graph(context, loading, "after", involved),
    toucher: new Toucher(new Referents(context, loading, "after")),
  };
}
