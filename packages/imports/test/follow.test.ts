// `followMoves` on texts alone. The editor's `imports.test.ts` has whole calls on real files.
import { Syntax } from "@multiedit/syntax";
import { Change } from "@multiedit/text";
import { afterAll, expect, test } from "vitest";
import { followMoves } from "../src/index.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());

/** `text` has left a.py, of which `rest` stays, for the new b.py. */
function moved(head, text, rest) {
  const versions = { "/p/a.py": { before: head + text + rest, after: head + rest }, "/p/b.py": { after: text } };
  const landed = [{ step: 1, path: "/p/b.py", from: 0, to: text.length, source: { path: "/p/a.py", isMove: true } }];
  const find = async () => Object.entries(versions).map(([path, { after }]) => ({ path, text: after }));
  return followMoves(
    { cwd: "/p", landed, renamed: [], find, versionsOf: async (path) => versions[path] ?? {} },
    syntax,
  );
}

test("gives splices on the texts as the steps left them", async () => {
  const text = "def f():\n    return os.sep\n";
  const { splices, amendments } = await moved("import os\n\n", text, "x = f()\n");
  expect(new Change(text.length, splices.get("/p/b.py")).apply(text)).toBe(`import os\n\n\n${text}`);
  expect(amendments).toEqual([{ step: 0, text: "imports updated in b.py, a.py" }]);
});

test("refuses text that would assign another module's variable", async () => {
  expect(await moved("n = 0\n", "def f():\n    global n\n    n += 1\n", "print(n)\n")).toEqual({
    step: 1,
    refusal: expect.stringMatching(/^n is assigned/),
  });
});
