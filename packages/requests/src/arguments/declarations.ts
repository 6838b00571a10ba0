// What a model is told of `edit`. It pays for every token in every request, so each field is explained only once.
import { ACTIONS } from "./actions.ts";
import { boolean, integer, object, string } from "./schema.ts";
import { fieldsOf, LINE_SELECTORS, SELECTORS, type SelectorDefinition } from "./selectors.ts";

const declared = (selectors: readonly SelectorDefinition[]) =>
  Object.fromEntries([...fieldsOf(selectors).keys()].map((name) => [name, string]));
const SOURCE = { path: string, ...declared(LINE_SELECTORS), move: boolean };

const EXAMPLE = {
  edits: [
    { path: "b.ts", source: { path: "a.ts", symbol: "parse", move: true } },
    { glob: "**/*.ts", old: "find(", new: "get(", count: "all" },
  ],
};

/** The declaration of `edit`. */
export const EDIT_TOOL = {
  name: "edit",
  description: `Change, create, move or delete files and folders. Steps run in order; all apply or none.
A step has path or glob (less exclude), and one selector:
${SELECTORS.map(({ description }) => `- ${description}`).join("\n")}
- none: the whole file; after appends.
symbol, from/to or json beside old, regex or ast narrows it.
action: default replace. rename gives a symbol, a json key, an identifier in old, or the file its new name, and updates all uses. wrap puts new around the lines, or a symbol's body, at its line $$$.
new: text without anchors. source, instead: copies or moves lines, symbols (a, b), a file or folder; imports and importers follow.
count: matches expected, default 1; "any" allows none. indent: shifts by n levels.
New syntax errors need allowSyntaxErrors, pasted anchors literal. dryRun writes nothing. retry reruns a refused or dry call; step: N changes its step N.
The result is verified: don't reread, diff, or repeat a check that it calls ok.
Example: ${JSON.stringify(EXAMPLE)}`,
  parameters: object(
    {
      edits: {
        type: "array",
        items: object({
          path: string,
          glob: string,
          exclude: { type: "array", items: string },
          ...declared(SELECTORS),
          action: { type: "string", enum: [...ACTIONS] as string[] },
          new: {
            anyOf: [
              string,
              { type: "number" },
              boolean,
              { type: "null" },
              { type: "object" },
              { type: "array", items: {} },
            ],
          },
          source: object(SOURCE),
          count: { anyOf: [integer, { type: "string", enum: ["all", "any"] }] },
          indent: integer,
          step: integer,
        }),
      },
      allowSyntaxErrors: boolean,
      literal: boolean,
      dryRun: boolean,
      retry: boolean,
    },
    ["edits"],
  ),
};
