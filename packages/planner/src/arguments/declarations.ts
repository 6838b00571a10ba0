// What a model is told. Every token here is paid for in every request, so each field is explained once, in the
// description. Providers reject `const`, `$ref`, untyped leaves and anything beside an `anyOf`.
const string = { type: "string" };
const integer = { type: "integer" };
const boolean = { type: "boolean" };
const object = (properties: Record<string, object>, required?: string[]) => ({
  type: "object",
  properties,
  ...(required && { required }),
});

const EXAMPLE = {
  edits: [
    { path: "src/a.ts", from: "1#NK", to: "2#KM", action: "delete" },
    { path: "src/b.ts", new: "export const b = 1;\n" },
    { glob: "src/**/*.ts", old: "repo.find(", new: "repo.get(", count: "all" },
    { path: "package.json", json: "/files/-", new: "dist" },
  ],
};

export const EDIT_TOOL = {
  name: "edit",
  description: `Change, create, move or delete many files in one call: every step applies or none does. Steps run in order.
A step has a scope, \`path\` or \`glob\` (git-visible files, less \`exclude\`), and at most one selector:
- \`old\`: exact text.
- \`from\`, optional \`to\`: whole lines, inclusive. Each is an anchor (12#AB, valid through earlier steps and calls), a shown line number, or unique text.
- \`regex\`, optional \`flags\`: JavaScript; \`new\` may use $1, $<name>, $&.
- \`ast\`: ast-grep pattern, as f($A, $$$REST); \`new\` uses its metavariables.
- \`json\`: pointer; a segment may be - (append) or [key=value]; \`new\` is the value itself.
- none: the whole file (create, overwrite, prepend, append, delete).
\`action\`: replace (default), before, after, delete. \`new\`: the text, without anchors.
\`source\` {path, from, to, move} stands in for \`new\`: copies those lines or that whole file, or with \`move\` moves them.
\`count\`: matches expected in the scope: 1 (default), a number or "all".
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
          old: string,
          from: string,
          to: string,
          regex: string,
          flags: string,
          ast: string,
          json: string,
          action: { type: "string", enum: ["replace", "before", "after", "delete"] },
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
          source: object({ path: string, from: string, to: string, move: boolean }),
          count: { anyOf: [integer, { type: "string", enum: ["all"] }] },
        }),
      },
      allowSyntaxErrors: boolean,
      literal: boolean,
      dryRun: boolean,
    },
    ["edits"],
  ),
};

export const READ_TOOL = {
  name: "read",
  description:
    "Read a text file or image at `path`. Lines come as N#HH:text; N#HH is the anchor for edit. " +
    "At most 2000 lines or 50KB: page with `offset` (first line) and `limit`. " +
    "`windows`: up to 16 of {offset, limit} or {around: anchor, radius}. `raw`: no anchors.",
  parameters: object(
    {
      path: string,
      offset: integer,
      limit: integer,
      windows: { type: "array", items: object({ offset: integer, limit: integer, around: string, radius: integer }) },
      raw: boolean,
    },
    ["path"],
  ),
};

export const UNDO_TOOL = {
  name: "undo_last_edit",
  description: "Revert your latest edit call whole, or the latest that touched `path`. Repeat to go further back.",
  parameters: object({ path: string }),
};
