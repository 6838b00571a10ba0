// A server's answer to a rename, by path.
import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { pathOf } from "./status.ts";

/** What a server proposes, unchecked: edits by the paths that files have now, and then moves. Or its words for why not. */
export type Proposed =
  | {
      readonly edits: ReadonlyMap<string, readonly TextEdit[]>;
      readonly moves?: readonly { readonly from: string; readonly to: string }[];
    }
  | { readonly declined: string };

/** TypeScript's server lists files in another order each time, which would show in a call's result. */
export const byPath = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function proposed(reply: { answer: WorkspaceEdit | null } | { declined: string }): Proposed {
  if ("declined" in reply) return reply;
  const { changes = {}, documentChanges } = reply.answer ?? {};
  const edits = new Map<string, TextEdit[]>();
  const moves: { from: string; to: string }[] = [];
  // The protocol has two forms for an edit. The older one, `changes`, is put into the newer.
  const olderForm = Object.entries(changes ?? {}).map(([uri, fileEdits]) => ({
    textDocument: { uri },
    edits: fileEdits,
  }));
  const allChanges = documentChanges?.length ? documentChanges : olderForm;
  for (const change of allChanges) {
    if ("textDocument" in change) {
      const named = pathOf(change.textDocument.uri);
      const path = moves.find(({ to }) => to === named)?.from ?? named;
      edits.set(path, [...(edits.get(path) ?? []), ...(change.edits as TextEdit[])]);
    } else if (change.kind === "rename") moves.push({ from: pathOf(change.oldUri), to: pathOf(change.newUri) });
    else return { declined: `it would also ${change.kind} a file` };
  }
  return { edits: new Map([...edits].sort(([a], [b]) => byPath(a, b))), moves };
}
