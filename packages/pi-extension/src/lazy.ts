// Loads the large parts of the extension on first use.
import type * as Renderers from "./render/index.ts";
import type * as Runtime from "./runtime.ts";

// Each is imported only once: under pi's loader, a second import that overlaps the first sees a half-made module.
let runtime: Promise<typeof Runtime> | undefined;
let rendering: Promise<unknown> | undefined;
let renderers: typeof Renderers | undefined;

/** Loads everything that start-up does not need. */
export function loadRuntime(): Promise<typeof Runtime> {
  runtime ??= import("./runtime.ts");
  return runtime;
}

/** Loads the code that draws tool rows. */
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

/** The renderers, usable before their code has loaded. */
export const lazyRenderers: typeof Renderers = {
  renderEditCall: once("renderEditCall", 2),
  renderUndoCall: once("renderUndoCall", 2),
  renderEditResult: once("renderEditResult", 3),
  renderReadCall: once("renderReadCall", 2),
  renderReadResult: once("renderReadResult", 3),
};
