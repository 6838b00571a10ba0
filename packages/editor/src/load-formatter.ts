// The formatter package is loaded when it is first needed.

let loaded: Promise<typeof import("@multiedit/formatter")> | undefined;

/** Imports it once: under pi's loader, two imports that overlap can see a half-made module. */
export function loadFormatter(): NonNullable<typeof loaded> {
  loaded ??= import("@multiedit/formatter");
  return loaded;
}
