// The planner's one entry: runs a request's steps in memory.
import { type Files, foldersAbove } from "@multiedit/files";
import type { ViewSource } from "@multiedit/hashline";
import { repairEdit } from "./arguments/index.ts";
import { settleEncoding } from "./encodings.ts";
import { badRequest, codeOf, type Failure, isFailure, type StepFailure } from "./failures.ts";
import { blockerOf } from "./follows.ts";
import { LIMITS } from "./limits.ts";
import type { Mark } from "./marks.ts";
import { OpenFiles } from "./open-files.ts";
import { expandPatchIn } from "./patch/expand.ts";
import { type PlannedFile, plannedFile } from "./planned-file.ts";
import type { ServerFor } from "./rename/port.ts";
import { runStep } from "./run-step.ts";
import type { Matching } from "./selection.ts";
import { mentionsCr, parseStep } from "./step.ts";
import type { StepReport } from "./step-report.ts";
import type { Outliner, StructuralSearch } from "./structure.ts";
import { breakRun, endRuns, type LateFailure } from "./symbol-runs.ts";

const MAX_SUGGESTIONS = 25;
/** The steps that may be planned again, in all, to learn which of them a proof's failure is due to. */
const MAX_REPLANNED = 200;

/** What `planEdit` plans against. */
export interface PlanOptions {
  readonly files: Files;
  /** Absolute; `/` by default. */
  readonly cwd?: string;
  /** Without views, anchors are checked by their hash alone, and unseen text may be replaced. */
  readonly views?: ViewSource;
  readonly unseen?: "refuse" | "allow";
  readonly matching?: Partial<Matching>;
  /** Whether reads label lines as `N:`, so that such a prefix in `new` may be a pasted label. */
  readonly numbersAreLabels?: boolean;
  /** The encoding of text files that are not UTF-8, have no UTF-16 BOM and declare none. Without it, they take no new character but ASCII. */
  readonly encoding?: string;
  /** Needed for `ast`. */
  readonly search?: StructuralSearch;
  /** Needed for `symbol`. */
  readonly outline?: Outliner;
  /** Needed for `rename`. */
  readonly serverFor?: ServerFor;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What a request would do, when every step can run. */
export interface Plan {
  readonly ok: true;
  /** Only those that change. */
  readonly files: readonly PlannedFile[];
  readonly steps: readonly StepReport[];
  /** Unknown keys that were dropped from the request. */
  readonly ignored: readonly string[];
}

/** Every step that cannot run. */
export interface Refusal {
  readonly ok: false;
  readonly failures: readonly Failure[];
}

/** What `request`, the arguments of the edit tool, would do to the files; or every step that cannot run. Writes nothing. */
export const planEdit = (request: unknown, options: PlanOptions): Promise<Plan | Refusal> => plan(request, options);

/** With `known`, those steps are left out as failed, and every other is proved on its own. */
async function plan(request: unknown, options: PlanOptions, known?: readonly LateFailure[]): Promise<Plan | Refusal> {
  const { files, views, search, outline, serverFor } = options;
  const {
    edits,
    invalid,
    retry,
    literal = false,
    allowSyntaxErrors = false,
    ignored = [],
  } = await expandPatchIn(repairEdit(request), options);
  const failures: Failure[] = [];
  const fail = (step: number, path: string, failure: StepFailure): Refusal => {
    failures.push({ ...failure, step, path: failure.path ?? path, code: codeOf(failure) });
    return { ok: false, failures };
  };
  if (invalid) return fail(0, "", badRequest(invalid));
  if (retry) return fail(0, "", badRequest("`retry` needs an editor, which keeps the last call"));
  if (edits.length > LIMITS.steps) return fail(0, "", { reason: "limit", limit: "steps" });

  const open = new OpenFiles(files, await files.realPath(options.cwd ?? "/"), options);
  const { allowFuzzy = true, fuzzyThreshold = 0.95 } = options.matching ?? {};
  const allowUnseen = !views || options.unseen === "allow";
  const { pace } = open;
  const rules = {
    pace,
    decode: open.decode.bind(open),
    serverFor,
    search,
    outline,
    allowSyntaxErrors,
    allowUnseen,
    matching: { allowFuzzy, fuzzyThreshold },
  };
  const context = { files: open, rules, literal, numbersAreLabels: options.numbersAreLabels ?? false };
  const steps: StepReport[] = [];
  for (const [index, given] of edits.entries()) {
    await pace.breathe();
    const step = known?.find((failure) => failure.step === index + 1) ?? parseStep(given);
    const result = isFailure(step)
      ? step
      : await runStep(step, index + 1, {
          ...context,
          rules: { ...rules, asOf: step.asOf },
          suggest: failures.length < MAX_SUGGESTIONS,
        });
    if (known) for (const file of open.opened) breakRun(file);
    if (!isFailure(result)) steps.push(result);
    else {
      const follows = blockerOf(given, result, failures, { edits, cwd: open.cwd });
      fail(
        index + 1,
        given.path ?? given.glob ?? "",
        follows ? { ...result, follows, excerpts: [] } : { ...result, ...(mentionsCr(given) && { wantsEol: true }) },
      );
    }
  }
  const late = (await Promise.all(Array.from(open.opened, endRuns))).flat().sort((a, b) => a.step - b.step);
  // A proof of several steps does not say which was at fault, and those after it are to be judged without that one.
  const isUnsettled = late.length > 0 && edits.length > 1 && (!known || late[0].step < edits.length);
  if (isUnsettled && edits.length * ((known?.length ?? 0) + 1) <= MAX_REPLANNED)
    return plan(request, options, known ? [...known, late[0]] : []);
  for (const failure of late) if (!failures.some(({ step }) => step === failure.step)) fail(failure.step, "", failure);
  for (const file of open.opened) {
    const failure = settleEncoding(file, { isSet: options.encoding !== undefined || files.isUtf8Only === true });
    const brought = ({ step }: Mark) =>
      failure && "character" in failure && JSON.stringify(edits[step - 1]).includes(failure.character);
    if (failure) fail(file.marks.find(brought)?.step ?? file.lastStep, file.name, failure);
  }
  if (failures.length > 0) return { ok: false, failures: failures.sort((a, b) => a.step - b.step) };

  const planned: PlannedFile[] = [];
  const inUse = new Set([...open.opened].flatMap(({ path, exists }) => (exists ? foldersAbove(path) : [])));
  let bytes = 0;
  for (const working of open.opened) {
    await pace.breathe();
    const file = plannedFile(working);
    // A folder that was emptied may have been filled again.
    if (!file || (file.before?.kind === "folder" && !file.after && inUse.has(file.path))) continue;
    if (open.isProtected(file.path)) return fail(file.lastStep, file.name, { reason: "protected" });
    const size = file.after?.bytes.length ?? 0;
    bytes += size;
    if (size > LIMITS.fileBytes) return fail(file.lastStep, file.name, { reason: "limit", limit: "fileBytes" });
    if (bytes > LIMITS.callBytes) return fail(0, "", { reason: "limit", limit: "callBytes" });
    if (planned.push(file) > LIMITS.files) return fail(0, "", { reason: "limit", limit: "files" });
  }
  return { ok: true, files: planned, steps, ignored };
}
