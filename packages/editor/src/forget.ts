import { errorMessage } from "@multiedit/files";
import type { LocalDisk } from "./local.ts";

/** Removes from the store all that it holds of a workspace, and says how that went. */
export async function forgetHistory({ cwd, store, notices = [] }: LocalDisk): Promise<{ ok: boolean; text: string }> {
  if (!store) return { ok: false, text: `Nothing was forgotten. ${notices.join(" ")}` };
  try {
    const { commits, notes } = await store.forget(cwd);
    const aside = store.damagedFolder;
    const rest = aside ? ` Damaged stores that were set aside may still hold some of it: delete ${aside}.` : "";
    return { ok: true, text: `Forgot ${commits} edit(s) and ${notes} view record(s) of ${cwd}.${rest}` };
  } catch (error) {
    return { ok: false, text: `The history in ${store.folder} could not be removed: ${errorMessage(error)}` };
  }
}
