import shared from "../../../../vitest.config.ts";

// Language servers use every core, so these tests run one file at a time.
export default { test: { ...shared.test, include: ["test/tools/*.test.ts"], fileParallelism: false } };
