// Drafts by message: requests such as `{op: "edit", draftId, params}`, for a host's event bus.
import { errorMessage } from "@multiedit/files";
import * as z from "zod";
import { applyDraft, discardDraft, draftEdit, draftRead, draftSummary, materializeDraft, openDraft } from "./by-id.ts";
import { registry } from "./registry.ts";

const draftId = z.string();
const requests = z.discriminatedUnion("op", [
  z.object({ op: z.literal("open"), cwd: z.string() }),
  z.object({ op: z.literal("edit"), draftId, params: z.unknown() }),
  z.looseObject({ op: z.literal("read"), draftId, path: z.string() }),
  z.object({ op: z.literal("materialize"), draftId, dir: z.string() }),
  z.object({ op: z.enum(["summary", "apply", "discard"]), draftId }),
]);

async function answer(request: z.infer<typeof requests>): Promise<object> {
  if (request.op === "open") return { draftId: await openDraft(request.cwd) };
  const id = request.draftId;
  const draft = registry.drafts.get(id);
  switch (request.op) {
    case "edit":
      return draftEdit(id, request.params);
    case "read":
      return draftRead(id, request);
    case "summary":
      return draft ? draft.inTurn(() => draft.summary()) : draftSummary(id);
    case "materialize":
      await materializeDraft(id, request.dir);
      return { ok: true };
    case "apply":
      return { ok: true, ...(await applyDraft(id)) };
    case "discard":
      if (!draft) throw new Error(`Unknown draft ${JSON.stringify(id)}.`);
      await draft.discard();
      discardDraft(id);
      return { ok: true };
  }
}

/** The reply to such a request. It never rejects. */
export async function answerDraftRequest(sent: { op?: unknown }): Promise<object> {
  try {
    const { data, error } = requests.safeParse(sent);
    if (data) return await answer(data);
    const [{ path, message }] = error.issues;
    throw new Error(
      path[0] === "op"
        ? `Unknown draft op ${JSON.stringify(sent.op)}.`
        : `Bad draft request: \`${path.join(".")}\`: ${message}`,
    );
  } catch (error) {
    return { ...((sent.op === "apply" || sent.op === "materialize") && { ok: false }), error: errorMessage(error) };
  }
}
