// The limits of one call.
import { PATTERN_LIMITS } from "@multiedit/files";

const MIB = 1024 * 1024;

/** Past these, a call is refused before any work is done on it. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  callBytes: 512 * MIB,
  files: 20_000,
  steps: 10_000,
  ...PATTERN_LIMITS,
} as const;
