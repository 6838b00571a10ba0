import { resolve } from "node:path";
import { defaultStateFolder, Store } from "@multiedit/committer";
import { Conversation, Editor, type LocalDisk, localDisk } from "@multiedit/editor";
import { printable } from "@multiedit/text";
import { onOperations } from "./operation-files.ts";
import type { ReadAccess, ToolOptions } from "./sdk.ts";
import { createSyntax, withPiQueue } from "./session.ts";

const MAX_REMEMBERED = 32;
const LOCAL = {};

const syntax = createSyntax();
/** SDK tools are never closed, so all that use one state folder share one open store. */
const stores = new Map<string, Promise<Store | undefined>>();
/** The `read` and `edit` tools are made by separate calls, and have to meet somewhere. */
const conversations = new WeakMap<object, Map<string, Conversation>>();

/** Keeps the latest used entries. */
function remembered<T>(entries: Map<string, T>, key: string, create: () => T): T {
  const value = entries.get(key) ?? create();
  entries.delete(key);
  entries.set(key, value);
  if (entries.size > MAX_REMEMBERED) entries.delete(entries.keys().next().value as string);
  return value;
}

async function onLocalDisk(cwd: string): Promise<LocalDisk> {
  const stateFolder = defaultStateFolder();
  const store = stores.get(stateFolder) ?? Store.open(stateFolder).catch(() => undefined);
  stores.set(stateFolder, store);
  const onRecovered = (message: string) => console.error(printable(message));
  const disk = await localDisk(cwd, { stateFolder, store: await store, onRecovered });
  stores.set(stateFolder, Promise.resolve(disk.store));
  return disk;
}

export async function sdkEditor(
  folder: string,
  { operations, matching }: ToolOptions<ReadAccess>,
  name: string,
): Promise<Editor> {
  const cwd = resolve(folder);
  const place = operations ? { cwd, ...onOperations(operations) } : await onLocalDisk(cwd);
  const shared = conversations.get(operations ?? LOCAL) ?? new Map<string, Conversation>();
  conversations.set(operations ?? LOCAL, shared);
  const conversation = remembered(shared, `${cwd}\0${name}`, () => new Conversation());
  // The model may have seen files through other tools, of which these know nothing.
  const settings = () => ({
    unseen: "allow" as const,
    fuzzyMatch: matching?.allowFuzzy ?? true,
    fuzzyThreshold: matching?.fuzzyThreshold ?? 0.95,
  });
  return new Editor({ ...place, conversation, syntax, settings, withLock: withPiQueue });
}
