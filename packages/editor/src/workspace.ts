// The one call by which a host opens a folder for editing.
import { randomUUID } from "node:crypto";
import { join, resolve } from "node:path";
import { defaultStateFolder, type Store } from "@multiedit/committer";
import {
  confined,
  endRegexProcess,
  errorMessage,
  markProject,
  memoryFiles,
  type WritableFiles,
} from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import { printable } from "@multiedit/text";
import { agentFolder } from "./checks/own-settings.ts";
import { Conversation, type ConversationOptions } from "./conversation.ts";
import { Editor } from "./editor.ts";
import { type LocalDisk, onFiles, onStore, openStore } from "./local.ts";
import { type OpenTools, openProjectTools } from "./project-tools.ts";
import { type EditorSettings, loadSettings } from "./settings.ts";
import { Shared } from "./shared.ts";
import type { EditorOptions } from "./types.ts";

/** Options of `openWorkspace`. All have defaults that suit a plain program. */
export interface WorkspaceOptions extends Pick<EditorOptions, "withLock" | "pageBytes"> {
  /** Real paths of folders outside which nothing is read or written. By default there is no such limit. */
  readonly roots?: readonly string[];
  /** In place of the local disk. There is then no store, so no undo and no recovery. */
  readonly files?: WritableFiles;
  /**
   * A `name` continues the stored conversation of that name; with `branch` and `onNote`, the host decides which of
   * its notes count. `"in-memory"` stores no views. By default, a new conversation is stored.
   */
  readonly conversation?: Pick<ConversationOptions, "name" | "branch" | "onNote"> | "in-memory";
  /** Asked at each call. These win over `env`. */
  readonly settings?: () => Partial<EditorSettings>;
  /** Where `PI_MULTIEDIT_*` settings are read; `process.env` by default. */
  readonly env?: NodeJS.ProcessEnv;
  /** `defaultStateFolder()` by default. */
  readonly stateFolder?: string;
  /** Where the user's grammars are installed; pi's npm folder by default. */
  readonly grammarPrefix?: string;
  /** True if the host knows that its user lets this project's code run. Else their answer on record counts. */
  readonly isTrusted?: () => boolean;
  /** Told what a person should know at once: a recovery, or a bad setting. By default that goes to standard error. */
  readonly onNotice?: (message: string) => void;
}

/** A folder that is open for editing, in one conversation. */
export interface Workspace {
  readonly editor: Editor;
  /** The store's folder, while undo and recovery are on. */
  readonly stateFolder: string | undefined;
  /** What has gone wrong with the store. The list grows. */
  readonly notices: readonly string[];
  /** Says whether the project's code may run, after recording `isTrusted` as the user's answer if it is given. */
  trust(isTrusted?: boolean): { ok: boolean; text: string };
  /** Removes from the store all that it holds of this folder, and says how that went. */
  forget(): Promise<{ ok: boolean; text: string }>;
  /** Starts the parser and runs the code that a first call needs, for a host with time to spare. */
  warmUp(): Promise<void>;
  /** Waits for the calls that are running, and lets go of the store, the parser and the language servers. */
  close(): Promise<void>;
}

const WARM_UP_ROUNDS = 20;

/** Each is a store, or the reason why it could not be opened. */
const stores = new Shared<Store | string>((store) => {
  if (typeof store !== "string") store.close();
});
const parsers = new Shared<Syntax>((syntax) => syntax.close());

/** Gives an editor with its store, parser and settings in place, after rolling back what a killed process left. */
export async function openWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const {
    files,
    withLock,
    pageBytes,
    roots,
    stateFolder = defaultStateFolder(),
    grammarPrefix = join(agentFolder(), "npm"),
  } = options;
  const { onNotice = (message) => console.error(printable(message)) } = options;
  const { values, problems } = loadSettings({}, options.env);
  for (const problem of problems) onNotice(problem);

  const [disk, releaseStore] = await openDisk(folder, { files, stateFolder, onNotice });
  const [syntax, releaseParser] = await parsers.use(
    grammarPrefix,
    async () => new Syntax({ grammarPrefixes: [grammarPrefix] }),
  );
  const conversation = conversationIn(disk.store, options.conversation);
  const settings = () => ({ ...values, ...options.settings?.() });
  if (!files) markProject(disk.cwd);
  const setting = () => settings().runProjectCode;
  const { isTrusted } = options;
  const local = files ? undefined : await openProjectTools(disk.cwd, { stateFolder, setting, isTrusted, onNotice });
  return {
    editor: new Editor({
      ...disk,
      conversation,
      syntax,
      settings,
      withLock,
      ...local?.tools,
      pageBytes,
      ...(roots && { files: confined(disk.files, roots) }),
    }),
    get stateFolder() {
      return disk.store?.hasFailed ? undefined : disk.store?.folder;
    },
    notices: disk.notices ?? [],
    trust: (answer) => recordTrust(local, answer),
    forget: () => conversation.inTurn(() => forget(disk, local)),
    warmUp: () => warmUp(syntax, conversation),
    async close() {
      await conversation.idle();
      local?.close();
      releaseParser();
      releaseStore();
      await endRegexProcess();
    },
  };
}

/** Gives the files and the journal to work on, and a function that lets go of the store. A host's files have no store. */
async function openDisk(
  folder: string,
  options: { files: WorkspaceOptions["files"]; stateFolder: string; onNotice: (message: string) => void },
): Promise<[LocalDisk, () => void]> {
  const { files, stateFolder, onNotice } = options;
  if (files) return [{ cwd: resolve(folder), ...onFiles(files) }, () => {}];

  const [store, releaseStore] = await stores.use(stateFolder, () => openStore(stateFolder));
  try {
    return [await onStore(folder, store, onNotice), releaseStore];
  } catch (error) {
    releaseStore();
    throw error;
  }
}

function conversationIn(store: Store | undefined, given: WorkspaceOptions["conversation"] = {}): Conversation {
  if (given === "in-memory") return new Conversation();
  const { name = randomUUID(), branch, onNote } = given;
  if (branch) return new Conversation({ store, name, branch, onNote });
  const ids = store?.noteIds(name) ?? [];
  return new Conversation({ store, name, branch: () => ({ ids }), onNote: (id) => ids.push(id) });
}

function recordTrust(local: OpenTools | undefined, answer?: boolean): { ok: boolean; text: string } {
  if (!local) return { ok: false, text: "No program runs on files that are not on this disk." };
  const { trust } = local;
  const failure = answer === undefined ? undefined : trust.record(answer);
  if (!trust.answer) local.stopTrusted();
  return { ok: !failure, text: failure ?? trust.status };
}

async function forget(
  { cwd, store, notices = [] }: LocalDisk,
  local?: OpenTools,
): Promise<{ ok: boolean; text: string }> {
  if (!store) return { ok: false, text: ["Nothing was forgotten: there is no store.", ...notices].join(" ") };
  try {
    local?.trust.forget();
    if (!local?.trust.answer) local?.stopTrusted();
    const { commits, notes } = await store.forget(cwd);
    const aside = store.damagedFolder;
    const rest = aside ? ` Damaged stores that were set aside may still hold some of it: delete ${aside}.` : "";
    return { ok: true, text: `Forgot ${commits} edit(s) and ${notes} view record(s) of ${cwd}.${rest}` };
  } catch (error) {
    return { ok: false, text: `The history in ${store.folder} could not be removed: ${errorMessage(error)}` };
  }
}

/** Reads and edits in memory. V8 runs a function at half speed until it has been called some ten times. */
async function warmUp(syntax: Syntax, real: Conversation): Promise<void> {
  const files = onFiles(memoryFiles({ "a.ts": "first();\nuse(0);\n" }));
  const editor = new Editor({ cwd: "/", ...files, conversation: new Conversation(), syntax });
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    await editor.read({ path: "a.ts" });
    await editor.edit({ edits: [{ path: "a.ts", old: `use(${round})`, new: `use(${round + 1})` }] });
    await real.idle();
  }
}
