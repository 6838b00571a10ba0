import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const SLOW = "**/test/*.slow.test.ts";
/** `npm test` sets this to "quick", and `npm run test:slow` to "slow". A package's own `pnpm test` runs both kinds. */
const kind = process.env.TESTS;

export default defineConfig({
  test: {
    include: [kind === "slow" ? SLOW : "**/test/*.test.ts"],
    exclude: kind === "quick" ? [...defaultExclude, SLOW] : defaultExclude,
    passWithNoTests: kind !== undefined,
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    reporters: ["dot"],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
