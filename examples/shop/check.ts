// The sample project's test: `node check.ts`.
import assert from "node:assert/strict";
import { fetchOrder } from "./src/orders.ts";
import { legacyUser } from "./src/users.ts";

assert.equal(fetchOrder("1"), undefined);
assert.equal(legacyUser(1), undefined);
console.log("2 checks passed");
