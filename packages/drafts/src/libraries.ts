// For a host whose loader compiles TypeScript slowly: required by Node itself, this module has Node load the rest.

/** This package, and the others below it that a host needs. */
export const loadLibraries = async () => ({
  drafts: await import("./index.ts"),
  editor: await import("@multiedit/editor"),
  files: await import("@multiedit/files"),
});
