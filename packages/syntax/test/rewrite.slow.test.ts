// `ast` rewrites of real code, judged by oxc and by Python's `ast` module.
import { Change } from "@multiedit/text";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";
import { inParentheses, LANGUAGES } from "./rewrite-cases.ts";

/** For each language. */
const REWRITES = Number(process.env.FC_REWRITES ?? 1000);

const syntax = new Syntax();
afterAll(() => syntax.close());

/** Each gives a pattern, what to do with it, and the tree that must come of it. */
const KINDS = {
  regrouping({ expressions, templates, treeOf }, pick, other) {
    const pattern = expressions[pick % expressions.length];
    const template = templates[other % templates.length].replaceAll("$B", pattern.includes("$B") ? "$B" : "y");
    return { pattern, template, expected: (text, matches) => treeOf(inParentheses(text, matches, template)) };
  },
  // The judge sees through the mark, so nothing at all may differ.
  marking({ statements, treeOf }, pick) {
    const pattern = statements[pick % statements.length];
    const isOneValue = (text, { captures: { A } }) =>
      treeOf(`[(${text.slice(A.from, A.to)})]`) === (treeOf(`[${text.slice(A.from, A.to)}]`) ?? null);
    const expected = (text, matches) => (matches.every((match) => isOneValue(text, match)) ? treeOf(text) : undefined);
    return { pattern, template: pattern.replace("$A", "MARK($A)"), expected };
  },
  deleting({ deletions, treeOf }, pick) {
    return { pattern: deletions[pick % deletions.length], expected: (text, matches) => treeOf(text, matches) };
  },
};
const MIX = ["regrouping", "regrouping", "regrouping", "marking", "marking", "deleting"];

test.each(Object.keys(LANGUAGES))(
  "in %s, a rewrite gives the intended tree or is refused",
  async (name) => {
    const language = LANGUAGES[name];
    const units = language.units(process.env.FC_REWRITES ? 1 : 8).filter((text) => language.treeOf(text));
    const counts = { units: units.length, rewrites: 0, matches: 0, unjudged: 0, refused: {} };
    const failures = [];
    const number = fc.noBias(fc.nat(1 << 24));
    for (const [unit, kind, pick, other] of await fc.sample(fc.tuple(number, number, number, number), {
      numRuns: 20 * REWRITES,
    })) {
      if (counts.rewrites === REWRITES) break;
      const text = units[unit % units.length];
      const { pattern, template, expected } = KINDS[MIX[kind % MIX.length]](language, pick, other);
      const found = await syntax.search(language.path, text, pattern);
      expect(found.status, pattern).toBe("found");
      if (found.matches.length === 0) continue;
      const rewrite = (spelled) =>
        found.rewrite({ action: spelled ? "replace" : "delete", text: spelled ?? "", isTemplate: true });
      const [same, { splices, misfits }] = await Promise.all([rewrite(pattern), rewrite(template)]);
      expect(new Change(text.length, same.splices).apply(text)).toBe(text);
      // Where the grammar groups wrongly, the captures would give another tree than the text has.
      const tree = template === pattern ? language.treeOf(text) : expected(text, found.matches);
      const result = new Change(text.length, splices).apply(text);
      const actual = tree && misfits.length === 0 ? language.treeOf(result) : undefined;
      const isStopped = async () => (await syntax.check(language.path, text, result)).status === "broken";
      const refusal = tree && (misfits[0]?.why ?? (!actual && (await isStopped()) && "gate"));
      if (!tree) counts.unjudged++;
      else if (refusal) counts.refused[refusal] = (counts.refused[refusal] ?? 0) + 1;
      else {
        counts.rewrites++;
        counts.matches += found.matches.length;
        if (actual !== tree) failures.push({ pattern, template, text, result });
      }
    }
    console.log(name, counts, { failures: failures.length });
    expect(failures.slice(0, 3)).toEqual([]);
    expect(counts.rewrites).toBe(REWRITES);
    // Refusing is always safe, so it has to be rare where the rewrite makes sense.
    const { regroups = 0, unparsable = 0, gate = 0 } = counts.refused;
    expect(regroups + unparsable + gate).toBeLessThan(REWRITES / 50);
  },
  3_600_000,
);
