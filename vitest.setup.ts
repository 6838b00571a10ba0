import * as fc from "fast-check";
import { afterAll } from "vitest";
import { removeWorkspaces } from "./packages/testkit/src/workspace.ts";

fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1), numRuns: Number(process.env.FC_RUNS ?? 300) });
afterAll(removeWorkspaces);
