import { anchorOf } from "@multiedit/hashline";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { plan } from "./run.ts";

const word = fc.constantFrom("a", "b", "}", "", "a b");
const step = fc.record({
  kind: fc.constantFrom("replace", "before", "after", "delete", "rename", "prepend"),
  at: fc.nat(20),
  size: fc.nat(2),
  lines: fc.array(
    word.map((text) => `N${text}`),
    { minLength: 1, maxLength: 3 },
  ),
});

/** A list of lines that know which original they are. Undefined where the planner may refuse. */
function naive(rows, { kind, first, last, lines }) {
  const fresh = lines.map((text) => ({ text }));
  if (kind === "prepend") return [...fresh, ...rows];
  if (kind === "rename") {
    return rows.some(({ text }) => text.includes("b"))
      ? rows.map((row) => (row.text.includes("b") ? { text: row.text.replaceAll("b", "c") } : row))
      : undefined;
  }
  const from = rows.findIndex(({ id }) => id === first);
  const to = from + last - first + 1;
  if (from < 0 || to > rows.length || rows.slice(from, to).some(({ id }, n) => id !== first + n)) return undefined;
  const [start, end] = kind === "before" ? [from, from] : kind === "after" ? [to, to] : [from, to];
  return rows.toSpliced(start, end - start, ...(kind === "delete" ? [] : fresh));
}

test("any list of steps equals a naive model of it, however the file was saved", async () => {
  const saved = fc.record({
    bom: fc.constantFrom("", "\ufeff"),
    ending: fc.constantFrom("\n", "\r\n"),
    terminated: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { minLength: 2, maxLength: 12 }),
      saved,
      fc.array(step, { minLength: 1, maxLength: 8 }),
      async (words, { bom, ending, terminated }, steps) => {
        const texts = [...words, "end"];
        let rows = texts.map((text, id) => ({ text, id }));
        const edits = [];
        let overlaps = false;
        for (const { kind, at, size, lines } of steps) {
          const first = at % texts.length;
          const last = Math.min(texts.length - 1, first + size);
          const next = naive(rows, { kind, first, last, lines });
          if (next ? next.length === 0 : kind !== "replace" && kind !== "delete") continue;
          const text = `${lines.join("\n")}\n`;
          const range = {
            from: anchorOf(first, texts[first]),
            to: anchorOf(last, texts[last]),
            action: kind,
            new: kind === "delete" ? undefined : text,
          };
          edits.push({
            path: "f",
            ...(kind === "rename"
              ? { old: "b", new: "c", count: "all" }
              : kind === "prepend"
                ? { action: "before", new: text }
                : range),
          });
          overlaps ||= !next;
          rows = next ?? rows;
        }
        fc.pre(edits.length > 0);
        const join = (lines) => bom + lines.join(ending) + (terminated ? ending : "");
        const result = await plan({ f: join(texts) }, edits);
        if (overlaps) {
          expect(new Set(result.failures.map(({ code }) => code))).toEqual(new Set(["E_OVERLAP"]));
          return;
        }
        const [file] = result.files;
        expect(file?.after.raw ?? join(texts)).toBe(join(rows.map(({ text }) => text)));
        if (file) expect(file.change.apply(file.before.text)).toBe(file.after.text);
      },
    ),
    { numRuns: 3000 },
  );
});
