import { join } from "node:path";
import { Syntax } from "@multiedit/syntax";
import { anchorsIn, readTree, workspace, writeTree } from "@multiedit/testkit";
import { afterAll, expect } from "vitest";
import { Conversation, Editor, localDisk } from "../src/index.ts";

const syntax = new Syntax({ grammarPrefixes: ["/grammars"] });
afterAll(() => syntax.close());

/** An editor on real files: these, or those of an existing folder. */
export async function open(files, { settings, stateFolder = workspace(), conversation, git, ...options } = {}) {
  const cwd = typeof files === "string" ? files : workspace(files, { git });
  const disk = await localDisk(cwd, { stateFolder });
  const editor = new Editor({
    ...disk,
    syntax,
    conversation: new Conversation({ store: disk.store, ...conversation }),
    settings: () => settings,
    ...options,
  });
  const edit = (steps, call) => editor.edit(steps.edits ? steps : { edits: [steps].flat() }, call);
  return {
    cwd,
    editor,
    edit,
    path: (name) => join(cwd, name),
    tree: () => readTree(cwd),
    write: (changes) => writeTree(cwd, changes),
    read: async (path, rest) => anchorsIn((await editor.read({ path, ...rest })).text),
    async applied(steps, expected) {
      const outcome = await edit(steps);
      expect(outcome.text).toMatch(/^Applied/);
      expect(readTree(cwd)).toMatchObject(expected);
      return outcome;
    },
    async refused(steps, pattern) {
      const before = readTree(cwd, "latin1");
      const outcome = await edit(steps);
      expect(outcome.text).toMatch(pattern);
      expect([outcome.ok, readTree(cwd, "latin1")]).toEqual([false, before]);
      return outcome;
    },
  };
}

export const numbered = (count, line = (n) => `line ${n}`) =>
  Array.from({ length: count }, (_, n) => `${line(n + 1)}\n`).join("");
