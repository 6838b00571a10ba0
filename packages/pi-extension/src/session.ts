import { join } from "node:path";
import { getAgentDir, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { Draft } from "@multiedit/drafts";
import { Conversation, Editor, type LocalDisk, localDisk, onFiles } from "@multiedit/editor";
import { memoryFiles } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import type { Host } from "./host.ts";

export interface Session {
  readonly editor: Editor;
  readonly disk: LocalDisk;
  readonly syntax: Syntax;
  readonly Draft: typeof Draft;
  warmUp(): Promise<void>;
}

export const createSyntax = (): Syntax => new Syntax({ grammarPrefixes: [join(getAgentDir(), "npm")] });

/** Takes pi's queue for each path in turn. The paths are sorted, so two callers cannot wait for each other. */
export function withPiQueue<T>(paths: readonly string[], work: () => Promise<T>, index = 0): Promise<T> {
  return index === paths.length
    ? work()
    : withFileMutationQueue(paths[index], () => withPiQueue(paths, work, index + 1));
}

export async function openSession(host: Host): Promise<Session> {
  const syntax = createSyntax();
  const disk = await localDisk(host.cwd, { onRecovered: (message) => host.tell(message, "warning") });
  const conversation = new Conversation({
    store: disk.store,
    name: host.context?.sessionManager.getSessionId(),
    branch: () => host.branch(),
    onNote: (id) => host.linkNote(id),
  });
  const editor = new Editor({ ...disk, conversation, syntax, withLock: withPiQueue, settings: () => host.settings });
  return { editor, disk, syntax, Draft, warmUp: () => warmUp(syntax) };
}

/** One edit in memory: it starts the parser's process and compiles the code that the first real call needs. */
async function warmUp(syntax: Syntax): Promise<void> {
  const editor = new Editor({
    cwd: "/",
    ...onFiles(memoryFiles({ "a.ts": "a(1);\n" })),
    conversation: new Conversation(),
    syntax,
  });
  await editor.read({ path: "a.ts" });
  await editor.edit({ edits: [{ path: "a.ts", old: "1", new: "2" }] });
}
