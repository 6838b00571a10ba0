let runtime: Promise<typeof import("./runtime.ts")> | undefined;

/** Everything that start-up does not need. One promise for all: under jiti, a second import would see a half-made module. */
export function loadRuntime(): Promise<typeof import("./runtime.ts")> {
  runtime ??= import("./runtime.ts");
  return runtime;
}
