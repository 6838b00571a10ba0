// The limits of one call.
const MIB = 1024 * 1024;

/** Past these, a call is refused before any work is done on it. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  callBytes: 512 * MIB,
  files: 20_000,
  steps: 10_000,
  matches: 5_000_000,
  regexMs: 1500,
} as const;
