// Outside changes to code full of repeated lines, with the true identity of every line known.
import { Doc } from "@multiedit/text";
import * as fc from "fast-check";
import { anchorOf, parseReference, Views, versionOf } from "../src/index.ts";

const STATEMENTS = [
  ["  if (!id) {", "    return null;", "  }"],
  ["  const row = repo.find(id);"],
  ["  count += 1;"],
  ["  log(row);"],
  ["  for (const item of items) {", "    count += 1;", "  }"],
  ["  await save(row);"],
];
const KINDS = ["insert", "look-alike", "delete", "change", "duplicate", "move", "re-indent"];

const body = fc.array(fc.nat(STATEMENTS.length), { minLength: 1, maxLength: 4 });
const place = fc.noBias(fc.nat(1 << 20));
const mutation = fc.record({
  kind: fc.constantFrom(...KINDS),
  at: place,
  to: place,
  size: fc.integer({ min: 1, max: 6 }),
  body,
});

export const driftCase = fc.noBias(
  fc.record({
    bodies: fc.array(body, { minLength: 4, maxLength: 14, size: "max" }),
    mutations: fc.array(mutation, { minLength: 1, maxLength: 3 }),
    target: place,
    length: fc.integer({ min: 1, max: 4 }),
  }),
);

const functionOf = (name, picks) => [
  `function ${name}(id) {`,
  ...picks.flatMap((pick, n) => STATEMENTS[pick] ?? [`  use("${name}", ${n});`]),
  "  return row;",
  "}",
  "",
];

/** Changes `lines` in place. Returns the identities of the lines at or next to which something happened. */
function mutate(lines, { kind, at, to, size, body }, serial) {
  const from = at % lines.length;
  const around = (start, end) => lines.slice(Math.max(0, start - 1), end + 1).map((line) => line.id);
  const insert = (position, added) => {
    const near = around(position, position);
    lines.splice(position, 0, ...added);
    return near;
  };
  const fresh = (texts) => texts.map((text) => ({ text }));
  const block = lines.slice(from, from + size);
  const near = around(from, from + size);
  switch (kind) {
    case "insert":
      return insert(from, fresh(block.map((_, n) => `  added(${serial}, ${n});`)));
    case "look-alike":
      return insert(
        lines.findLastIndex((line, n) => n <= from && line.text === "") + 1,
        fresh(functionOf(`extra${serial}`, body)),
      );
    case "duplicate":
      return [
        ...block.map((line) => line.id),
        ...insert(to % 2 ? from + block.length : to % lines.length, fresh(block.map((line) => line.text))),
      ];
    case "delete":
      lines.splice(from, size);
      return near;
    case "change": {
      const touched = around(from, from + 1);
      lines[from] = { text: `${lines[from].text} // changed ${serial}` };
      return touched;
    }
    case "move":
      lines.splice(from, size);
      return [...near, ...insert(to % (lines.length + 1), block)];
    default:
      for (const line of block) line.text = line.text && `  ${line.text}`;
      return [];
  }
}

/**
 * Shows a file, lets others change it, and resolves a range by its old anchors. The change is harmless when none of
 * it is within two lines of the range. A landing is wrong unless it is on the very lines that were shown. Changes are
 * tangled when two lie within ten lines of each other: then one can put an equal line where the other took one away.
 */
export function tryDrift({ bodies, mutations, target, length }) {
  const texts = bodies.flatMap((picks, n) => functionOf(`load${n}`, picks));
  const lines = texts.map((text, id) => ({ id, text }));
  const sites = mutations.map((change, serial) => mutate(lines, change, serial));
  const touched = sites.flat();
  const tangled = sites.some((site, n) =>
    sites
      .slice(0, n)
      .some((earlier) => site.some((id) => id === undefined || earlier.some((other) => Math.abs(id - other) <= 10))),
  );
  const first = target % texts.length;
  const last = Math.min(texts.length, first + length) - 1;

  const [shown, present] = [texts, lines.map((line) => line.text)].map((all) => Doc.of(`${all.join("\n")}\n`));
  const views = new Views({ get: () => shown });
  views.add({
    kind: "shown",
    path: "f",
    version: versionOf(shown),
    lines: [{ from: 0, to: texts.length }],
    how: "asked",
  });
  const sight = views.sight("f", present);
  const ends = [first, last].map((line) => sight.resolve(parseReference(anchorOf(line, texts[line])), false));
  const span = { from: ends[0].line, to: ends[1].line + 1 };
  const landed = ends.every((end) => !end.why) && span.from < span.to && !sight.doubtRange(span, ends);

  const start = lines.findIndex((line) => line.id === first);
  const intact = start >= 0 && texts.slice(first, last + 1).every((_, n) => lines[start + n]?.id === first + n);
  const right = intact && span.from === start && span.to === start + last - first + 1;
  const harmless = intact && !touched.some((id) => id >= first - 1 && id <= last + 1);
  return { tangled, harmless, landed, wrong: landed && !right };
}
