// Chooses how a step selects: by its selector, as whole files, or as lines to shift. A source's text is fitted first.
import { Doc } from "@multiedit/text";
import { select } from "./dispatch.ts";
import { isFailure, type StepFailure, together } from "./failures.ts";
import { regrouped } from "./go-groups.ts";
import { shiftIn } from "./indent.ts";
import { landedInFile, shifted } from "./landing.ts";
import { narrow } from "./narrow.ts";
import type { Query, Selection } from "./selection.ts";
import { selectHunks } from "./selectors/hunks.ts";
import { selectWhole } from "./selectors/whole.ts";
import type { Source } from "./source.ts";
import type { Step } from "./step.ts";
import { isInRun } from "./symbol-runs.ts";
import { symbolsOf } from "./symbols.ts";

type Selected = Selection[] | StepFailure;

/** What a step would do in each file of `query`. */
export async function selectionsOf(step: Step, query: Query, source: Source | undefined): Promise<Selected> {
  const { chosen, indent, eol, hunks, executable } = step;
  if (hunks) return selectHunks(query, step);
  if (eol || executable !== undefined)
    return query.files.map((file) => {
      const { text, bom, encoding } = file.result() as Doc;
      const form = eol && new Doc(text, bom, eol === "crlf", encoding);
      return { file, matches: [{ from: 0, to: 0 }], splices: [], form, executable };
    });
  if (!source) {
    if (indent) return selectShifts(step, query);
    return chosen ? select(chosen, query) : selectWhole(query, Doc.of(step.text), step);
  }
  const selections = await selectLandings(step, query, source);
  if (isFailure(selections) || !source.symbol) return selections;
  // The proof of a symbol's arrival starts from the tree before it.
  for (const { file, whole } of selections) if (!whole && !isInRun(file)) await symbolsOf(file, query.rules);
  if (!source.symbol.spec) return selections;
  return together(await Promise.all(selections.map((selection) => regrouped(selection, source, query.rules))));
}

async function selectLandings(step: Step, query: Query, source: Source): Promise<Selected> {
  const { chosen, indent } = step;
  if (chosen) {
    // A symbol shifts the text itself, once that stands at its margin.
    const text = indent && chosen.selector.name !== "symbol" ? shifted(query.files[0], query.text, indent) : query.text;
    return isFailure(text) ? text : select(chosen, { ...query, text });
  }
  if (!indent && !source.symbol) return selectWhole(query, source.doc, step);
  const parts: Selected[] = [];
  for (const file of query.files) {
    const landed = source.symbol ? await landedInFile(file, query.text, query) : query.text;
    const text = indent ? shifted(file, landed, indent) : landed;
    parts.push(
      isFailure(text)
        ? text
        : selectWhole({ ...query, files: [file] }, new Doc(text, false, source.doc.crlf === true), step),
    );
  }
  const all = together(parts);
  return isFailure(all) ? all : all.flat();
}

async function selectShifts({ chosen, indent }: Step, query: Query): Promise<Selected> {
  if (!chosen)
    return together(query.files.map((file) => shiftIn(file, [{ from: 0, to: file.content.length }], indent)));
  if (chosen.selector.selectsLines) {
    const ranges = await narrow(query, chosen);
    return isFailure(ranges) ? ranges : together([...ranges].map(([file, range]) => shiftIn(file, [range], indent)));
  }
  const found = await select(chosen, { ...query, action: "before", text: "" });
  return isFailure(found) ? found : together(found.map(({ file, matches }) => shiftIn(file, matches, indent)));
}
