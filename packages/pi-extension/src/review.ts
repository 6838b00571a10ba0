// Asks the user whether a change may be written, and whether a project's code may run.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Review, ReviewAnswer } from "@multiedit/editor";
import { printable } from "@multiedit/text/printable";
import type { Host } from "./host.ts";

const CHOICES = ["Apply", "Apply all (this conversation)", "Reject"];
/** A client shows a dialog's title whole, however long it is. */
const MAX_TITLE = 50_000;

function titleOf({ summary, files }: Review): string {
  const text = printable(
    [summary, ...files.map(({ path, status, diff }) => `${path} (${status})\n${diff}`)].join("\n\n"),
  );
  return text.length > MAX_TITLE ? `${text.slice(0, MAX_TITLE)}\n… The rest of the change is too long to show.` : text;
}

/** Undefined without an answer. pi's `confirm` gives false for a dialog that was cancelled too, so that is none. */
export async function askTrust(
  context: ExtensionContext | undefined,
  question: string,
  signal?: AbortSignal,
): Promise<boolean | undefined> {
  if (!context?.hasUI) return undefined;
  if (context.mode !== "tui") return (await context.ui.confirm("pi-multiedit", question, { signal })) || undefined;
  // The first is the one that a stray Enter picks.
  const choice = await context.ui.select(question, ["Not now", "Yes", "No"], { signal });
  return choice === "Yes" || choice === "No" ? choice === "Yes" : undefined;
}

/** Undefined where there is no user to ask. Cancelling rejects. */
export async function askUser(
  host: Host,
  context: ExtensionContext | undefined,
  review: Review,
  signal?: AbortSignal,
): Promise<ReviewAnswer | undefined> {
  if (host.acceptsAll) return { isAccepted: true };
  if (!context?.hasUI) return undefined;
  const { ui, mode } = context;
  const choice = await (mode === "tui"
    ? (await import("./render/review-dialog.ts")).reviewDialog(context, review, CHOICES, signal)
    : ui.select(titleOf(review), CHOICES, { signal }));
  if (choice === CHOICES[1]) host.acceptsAll = true;
  if (choice !== CHOICES[2]) return { isAccepted: choice === CHOICES[0] || choice === CHOICES[1] };
  return {
    isAccepted: false,
    reason: (await ui.input("Why? The model is told. Leave it empty for no reason.", "", { signal }))?.trim(),
  };
}
