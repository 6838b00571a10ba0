import type * as Renderers from "./render/index.ts";
import type * as Runtime from "./runtime.ts";

// One promise for each: under jiti, a second import would see a half-made module.
let runtime: Promise<typeof Runtime> | undefined;
let rendering: Promise<unknown> | undefined;
let renderers: typeof Renderers | undefined;

/** Everything that start-up does not need. */
export function loadRuntime(): Promise<typeof Runtime> {
  runtime ??= import("./runtime.ts");
  return runtime;
}

export function loadRenderers(): Promise<unknown> {
  rendering ??= import("./render/index.ts").then((loaded) => {
    renderers = loaded;
  });
  return rendering;
}

/** Draws nothing until the real renderer has loaded, and then asks for the row again. */
function once<Name extends keyof typeof Renderers>(name: Name, contextAt: number): (typeof Renderers)[Name] {
  return (...args: unknown[]) => {
    if (renderers) return Reflect.apply(renderers[name], undefined, args);
    void Promise.allSettled([loadRenderers().then(() => (args[contextAt] as { invalidate(): void }).invalidate())]);
    return { render: () => [], invalidate: () => undefined };
  };
}

export const lazyRenderers: typeof Renderers = {
  renderEditCall: once("renderEditCall", 2),
  renderUndoCall: once("renderUndoCall", 2),
  renderEditResult: once("renderEditResult", 3),
  renderReadResult: once("renderReadResult", 3),
};
