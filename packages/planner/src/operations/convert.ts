// The operation that changes the line endings of whole files, or their execute bits.
import type { OperationOf } from "@multiedit/requests";
import { Doc } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { isFailure } from "../failures/failure.ts";
import { showJson } from "../workspace/notebooks.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

/** Each file counts as one match. */
export async function convert({ target, eol, executable }: OperationOf<"convert">, context: StepContext): Outcome {
  const query = await openScope(target, context, { mayBeBinary: !eol });
  if (isFailure(query)) return query;
  const selections = await selectIn(target, query, ({ files }) =>
    files.map((file) => {
      showJson(file);
      const { text, bom, encoding } = file.result() as Doc;
      return {
        file,
        matches: [{ from: 0, to: 0 }],
        splices: [],
        form: eol && new Doc(text, bom, eol === "crlf", encoding),
      };
    }),
  );
  if (isFailure(selections)) return selections;
  const remarks = eol ? remarksOn(selections) : [];
  applyAll(selections, context.step);
  if (executable !== undefined) for (const { file } of selections) file.setExecutable(executable);
  return { ...reportOf(target, query, selections), remarks };
}
