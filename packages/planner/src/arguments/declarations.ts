// What a model is told of `edit`. It pays for every token in every request, so each field is explained only once.
import { ACTIONS } from "./actions.ts";
import { boolean, integer, object, string } from "./schema.ts";
import { fieldsOf, LINE_SELECTORS, SELECTORS, type Selector } from "./selectors.ts";

const declared = (selectors: readonly Selector[]) =>
  Object.fromEntries([...fieldsOf(selectors).keys()].map((name) => [name, string]));
const SOURCE = { path: string, ...declared(LINE_SELECTORS), move: boolean };

const EXAMPLE = {
  edits: [
    { path: "src/a.ts", from: "1#NK", to: "2#KM", action: "delete" },
    { path: "src/b.ts", new: "export const b = 1;\n" },
    { glob: "src/**/*.ts", old: "repo.find(", new: "repo.get(", count: "all" },
    { path: "package.json", json: "/files/-", new: "dist" },
  ],
};

/** The declaration of `edit`. */
export const EDIT_TOOL = {
  name: "edit",
  description: `Change, create, move or delete many files in one call: every step applies or none does. Steps run in order.
A step has a scope, \`path\` or \`glob\` (git-visible files, less \`exclude\`), and at most one selector:
${SELECTORS.map(({ description }) => `- ${description}`).join("\n")}
- none: the whole file (create, overwrite, prepend, append, delete).
\`symbol\` or \`from\`/\`to\` beside old, regex or ast narrows it.
\`action\`: replace (default), before, after, delete. \`new\`: the text, without anchors.
\`source\` {${Object.keys(SOURCE).join(", ")}} stands in for \`new\`: copies those lines or that whole file, or with \`move\` moves them.
\`count\`: matches expected in the scope: 1 (default), a number, "all", or "any" (none too).
\`indent\`: n shifts the selected or \`source\` lines by n levels.
New syntax errors are refused unless \`allowSyntaxErrors\`, pasted anchors unless \`literal\`. \`dryRun\` writes nothing. The result has fresh anchors: no need to read again.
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
        }),
      },
      allowSyntaxErrors: boolean,
      literal: boolean,
      dryRun: boolean,
    },
    ["edits"],
  ),
};
