import { join } from "node:path";
import { getAgentDir, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { Draft } from "@multiedit/drafts";
import { Conversation, Editor, type LocalDisk, localDisk, onFiles } from "@multiedit/editor";
import { memoryFiles, nodeFiles } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import type { Host } from "./host.ts";

export interface Session {
  readonly editor: Editor;
  readonly disk: LocalDisk;
  readonly syntax: Syntax;
  readonly Draft: typeof Draft;
  warmUp(): Promise<void>;
  /** Waits for the calls that are running, and then closes the store and the parsers. */
  close(): Promise<void>;
}

export const createSyntax = (): Syntax => new Syntax({ grammarPrefixes: [join(getAgentDir(), "npm")] });

/** What pi's queue knows a file by: its real path, in lower case on Windows. */
async function queueKey(path: string): Promise<string> {
  const real = await nodeFiles.realPath(path).catch(() => path);
  return process.platform === "win32" ? real.toLowerCase() : real;
}

/** Takes pi's queue once for each file, or a call would wait for itself; and in order, or two would wait for each other. */
export async function withPiQueue<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
  const keys = [...new Set(await Promise.all(paths.map(queueKey)))].sort();
  const from = (index: number): Promise<T> =>
    index === keys.length ? work() : withFileMutationQueue(keys[index], () => from(index + 1));
  return from(0);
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
  host.notices = disk.notices ?? [];
  const close = async () => {
    await conversation.idle();
    syntax.close();
    disk.store?.close();
  };
  return { editor, disk, syntax, Draft, warmUp: () => warmUp(syntax), close };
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
