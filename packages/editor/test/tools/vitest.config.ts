import shared from "../../../../vitest.config.ts";

// A call waits only two seconds for a server, so these tests do not share the machine.
export default { test: { ...shared.test, include: ["test/tools/*.test.ts"], fileParallelism: false } };
