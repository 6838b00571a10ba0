// Refuses new text that stands for code with a comment such as `// ... rest unchanged`.
import { isPlaceholder } from "@multiedit/requests";
import { countNewlines } from "@multiedit/text";
import type { StepFailure } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";

/** Whether `text` brings a placeholder in place of more lines than it has. */
export function findPlaceholder(text: string, selections: readonly Selection[]): StepFailure | undefined {
  const heightOf = (lines: string) => countNewlines(lines.replace(/\n$/, "")) + 1;
  const suspects = text.split("\n").filter(isPlaceholder);
  if (suspects.length > 0) {
    for (const { file, matches } of selections) {
      for (const { from, to } of matches) {
        const replaced = file.content.slice(from, to);
        const brought = suspects.find((line) => !replaced.includes(line.trim()));
        if (brought && heightOf(replaced) > heightOf(text))
          return { reason: "placeholder", text: brought.trim(), path: file.name };
      }
    }
  }
  return undefined;
}
