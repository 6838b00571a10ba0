import * as fc from "fast-check";
import { expect, test } from "vitest";
import { driftCase, tryDrift } from "./drift-cases.ts";

test("under outside changes an edit lands on its own lines or not at all", async () => {
  const numRuns = Number(process.env.FC_DRIFT_RUNS ?? 5000);
  const trials = (await fc.sample(driftCase, { numRuns })).map(tryDrift);
  const count = (holds) => trials.filter(holds).length;
  const counts = {
    cases: trials.length,
    landed: count((trial) => trial.landed),
    harmless: count((trial) => trial.harmless),
    harmlessLanded: count((trial) => trial.harmless && trial.landed),
    tangled: count((trial) => trial.tangled),
    wrongApart: count((trial) => trial.wrong && !trial.tangled),
    wrongTangled: count((trial) => trial.wrong && trial.tangled),
  };
  console.log(counts);
  expect(counts.harmlessLanded / counts.harmless).toBeGreaterThanOrEqual(0.988);
  // Two texts cannot tell a line from an equal one put in its place, so these are bounds and not zero.
  expect(counts.wrongApart / (counts.cases - counts.tangled)).toBeLessThan(0.00005);
  expect(counts.wrongTangled / counts.tangled).toBeLessThan(0.003);
});
