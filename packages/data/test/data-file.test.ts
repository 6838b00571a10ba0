import { Change } from "@multiedit/text";
import { expect, test } from "vitest";
import { DataFile } from "../src/index.ts";

test.each([
  ["a.json", '{\n  "a": 1, // one\n  "b": [2]\n}\n', '{\n  "a": 5, // one\n  "b": [2, 3]\n}\n'],
  ["a.yaml", "a: 1 # one\nb: [2]\n", "a: 5 # one\nb: [2, 3]\n"],
  ["a.toml", "a = 1 # one\nb = [2]\n", "a = 5 # one\nb = [2, 3]\n"],
])("%s takes one edit after another, and a failure changes nothing", async (path, before, after) => {
  let text = before;
  const file = new DataFile(path, () => text);
  expect(await file.edit({ pointer: "/c/d", action: "delete" })).toMatchObject({ reason: "json-missing" });
  for (const [pointer, value] of Object.entries({ "/a": 5, "/b/-": 3 })) {
    const { splices, onApplied } = await file.edit({ pointer, action: "replace", value });
    text = new Change(text.length, splices).apply(text);
    onApplied();
  }
  expect(text).toBe(after);
});
