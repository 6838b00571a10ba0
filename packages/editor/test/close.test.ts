import { readFileSync } from "node:fs";
import { workspace } from "@multiedit/testkit";
import { expect, test, vi } from "vitest";
import { openWorkspace } from "../src/index.ts";

const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();

test.runIf(process.platform === "linux")(
  "close leaves no process, and work that was given up starts none",
  async () => {
    const cwd = workspace({ "a.ts": "export const a = 1;\n", slow: `${"a".repeat(40)}!` });
    const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
    await editor.edit({ edits: [{ path: "a.ts", symbol: "a", action: "rename", new: "b" }] });
    await editor.edit({ edits: [{ path: "slow", regex: "^a{16}(a+)+$|!", new: "?" }] });
    expect(children()).not.toBe("");
    await close();
    const { syntax, serverFor } = editor.options;
    expect(await syntax.check("a.py", "", "a")).toEqual({ status: "unchecked", why: "parser-failed" });
    expect(await serverFor("a.ts", {})).toHaveProperty("noServer");
    await vi.waitFor(() => expect(children()).toBe(""), { timeout: 4000 });
  },
);
