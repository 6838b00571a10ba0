import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Change, Doc, spliced, WorkspaceChange } from "../src/index.ts";

const whole = (path, before, after, more) => ({
  path,
  before,
  after,
  change: new Change(before?.text.length ?? 0, [{ from: 0, to: before?.text.length ?? 0, insert: after?.text ?? "" }]),
  ...more,
});

test("composed changes lead from the first tree to the last", () => {
  const name = fc.constantFrom("/a", "/b", "/c");
  const step = fc.record({
    path: name,
    how: fc.constantFrom("splice", "delete", "write"),
    at: fc.nat(9),
    insert: fc.string(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const first = new Map([["/a", new Doc("one\ntwo\n")]]);
      const tree = new Map(first);
      let all = new WorkspaceChange();
      for (const { path, how, at, insert } of steps) {
        const before = tree.get(path);
        const from = Math.min(at, before?.text.length ?? 0);
        const file =
          how === "splice" && before
            ? spliced(path, before, [{ from, to: from, insert }])
            : whole(path, before, how === "delete" ? undefined : new Doc(insert));
        tree.set(path, file.after);
        all = all.compose(new WorkspaceChange([file]));
      }
      for (const { path, before, after, change } of all.files) {
        expect([before, after]).toEqual([first.get(path), tree.get(path)]);
        expect(change.apply(before?.text ?? "")).toBe(after?.text ?? "");
      }
    }),
  );
});

test("a position follows splices and a moved file, and is lost with its text", () => {
  const a = new Doc("one two");
  const b = new Doc("moved");
  const change = new WorkspaceChange([
    spliced("/a", a, [{ from: 0, to: 3, insert: "1" }]),
    whole("/b", b, undefined),
    whole("/c", undefined, b, { origin: { path: "/b", doc: b } }),
  ]);
  expect(change.map("/a", 4, "right")).toEqual({ path: "/a", offset: 2 });
  expect(change.map("/a", 1, "right")).toBeUndefined();
  expect(change.map("/b", 2, "right")).toEqual({ path: "/c", offset: 2 });
  expect(change.map("/other", 2, "right")).toEqual({ path: "/other", offset: 2 });
});
