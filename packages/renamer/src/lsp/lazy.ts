// The protocol's library is loaded when the first server starts.

/** Imported once: under pi's loader, two imports that overlap can see a half-made module. */
let connection: Promise<typeof import("./connection.ts")> | undefined;

export function loadConnection(): Promise<typeof import("./connection.ts")> {
  connection ??= import("./connection.ts");
  return connection;
}
