// Moves in random programs, which are run before and after. `FC_PROGRAMS` sets how many there are in each language.
import { execFile, spawnSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";
import { LANGUAGES, programOf } from "./programs.ts";

const CASES = Number(process.env.FC_PROGRAMS ?? 40);

function run(cwd, [program, ...args]) {
  return new Promise((resolve) =>
    execFile(program, args, { cwd }, (error, stdout, stderr) => resolve(error ? `failed: ${stderr}` : stdout)),
  );
}

for (const [extension, { command, loader }] of Object.entries(LANGUAGES))
  test.runIf(!spawnSync(command[0], ["--version"]).error)(
    `a ${extension} program prints the same after a move, and the new file loads first too`,
    async () => {
      const numbers = await fc.sample(fc.noBias(fc.nat()), { numRuns: 400 * CASES });
      const pick = (items) => items[numbers.pop() % items.length];
      const counts = { landed: 0, refused: 0, advised: 0, mended: 0 };
      const wrong = [];
      for (let count = 0; count < CASES; count++) {
        const { files, step } = programOf(extension, pick);
        const t = await open(files);
        const main = [...command, `main.${extension}`];
        const before = await run(t.cwd, main);
        expect(before, Object.entries(files).flat().join("\n")).not.toMatch(/^failed/);

        let outcome = await t.edit(step);
        counts[outcome.ok ? "landed" : "refused"]++;
        const advice = /Move ([\w, ]+) too\./.exec(outcome.text)?.[1];
        if (advice && !advice.includes("line ") && !(step.path in files)) {
          outcome = await t.edit({ ...step, source: { ...step.source, symbol: `${step.source.symbol}, ${advice}` } });
          counts.advised++;
          counts.mended += Number(outcome.ok);
        }
        if (process.env.MOVES_LOG && !outcome.ok) console.log(outcome.text.split("\n")[2]);
        if (!outcome.ok) continue;
        const [after, loaded] = await Promise.all([run(t.cwd, main), run(t.cwd, [...command, ...loader(step.path)])]);
        if (after === before && !loaded.startsWith("failed")) continue;
        const changed = Object.entries(t.tree()).filter(([path, text]) => files[path] !== text);
        wrong.push(
          [...Object.entries(files), [JSON.stringify(step), outcome.text], ...changed, before, after, loaded]
            .flat()
            .join("\n"),
        );
      }
      console.log(extension, counts, `${wrong.length} wrong`);
      expect(wrong.sort((a, b) => a.length - b.length).at(0)).toBeUndefined();
      expect(counts.landed).toBeGreaterThan(0.5 * CASES);
      expect(counts.mended).toBeGreaterThanOrEqual(Math.floor(0.7 * counts.advised));
    },
    3_600_000,
  );
