import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/test/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    reporters: ["dot"],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
