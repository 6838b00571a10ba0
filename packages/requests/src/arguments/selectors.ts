// The one table of selectors. The declared schema, the description, repair, validation and dispatch all follow from it.
// A selector's code is the file of its name in the planner's `selectors` folder.

/** One field of a selector. Its value is text, and never empty. */
export interface Field {
  /** Other tools' names for it. */
  readonly aliases?: readonly string[];
  /** Whether a whole number is taken for its digits. */
  readonly takesNumber?: boolean;
  /** What is wrong with a value, if anything, in words that follow the field's name. */
  readonly check?: (value: string) => string | undefined;
}

type Entry<Name extends string, Option extends string> = Field & {
  /** The field whose presence chooses this selector. */
  readonly name: Name;
  /** Further fields, which need that one. */
  readonly options: Readonly<Record<Option, Field>>;
  /** Its line in the tool's description. */
  readonly description: string;
  /** Whether `new` is text, a template that each match fills in, or any JSON value. */
  readonly takes: "text" | "template" | "value";
  /** One that selects `lines` can say what a `source` takes. It, or one of `values`, can narrow one that finds `text`. */
  readonly selects: "lines" | "text" | "values";
};

const selector = <const Name extends string, Option extends string = never>(entry: Entry<Name, Option>) => entry;

const TABLE = [
  selector({
    name: "old",
    aliases: ["oldText", "old_string", "old_str", "oldString"],
    options: {},
    description: "old: exact text.",
    takes: "text",
    selects: "text",
  }),
  selector({
    name: "from",
    aliases: ["anchor_from"],
    takesNumber: true,
    options: { to: { aliases: ["anchor_to"], takesNumber: true } },
    description:
      "from, to: whole lines, inclusive; each an anchor (12#AB, valid across steps and calls), a line number from read or shell output, or unique text.",
    takes: "text",
    selects: "lines",
  }),
  selector({
    name: "symbol",
    options: {},
    description:
      "symbol: a declaration (Class.method), test or Markdown heading, with its comment; indentation and gaps are fitted. Only replace needs a read.",
    takes: "text",
    selects: "lines",
  }),
  selector({
    name: "regex",
    options: {
      flags: { check: (flags) => (/^[dgimsuv]*$/.test(flags) ? undefined : "takes only the letters i, m, s, u and v") },
    },
    description: "regex, flags: JavaScript; $1 in new.",
    takes: "template",
    selects: "text",
  }),
  selector({
    name: "ast",
    options: {},
    description: "ast: ast-grep pattern f($A, $$$REST); new uses them.",
    takes: "template",
    selects: "text",
  }),
  selector({
    name: "json",
    check: (pointer) => (pointer.startsWith("/") ? undefined : "must be a pointer that starts with /"),
    options: {},
    description: "json: pointer into JSON, YAML or TOML, also /- (append) and /[key=value]; new is the value.",
    takes: "value",
    selects: "values",
  }),
];

type FieldsOf<E> = E extends { name: infer Name; options: infer Options } ? Name | keyof Options : never;

/** Every selector's fields, as a step may have them. */
export type SelectorFields = { [Name in FieldsOf<(typeof TABLE)[number]>]?: string };

/** Any entry of the table. */
export type SelectorDefinition = Entry<string, string>;

/** Every selector, in the order in which they are declared. */
export const SELECTORS: readonly SelectorDefinition[] = TABLE;

/** The fields by which a step chooses one. */
export const SELECTOR_NAMES: readonly string[] = SELECTORS.map(({ name }) => name);

/** Those that a `source` may have. */
export const LINE_SELECTORS = SELECTORS.filter(({ selects }) => selects === "lines");

/** The fields of some selectors by name, each selector's own first. */
export const fieldsOf = (selectors: readonly SelectorDefinition[]): Map<string, Field> =>
  new Map(selectors.flatMap((entry) => [[entry.name, entry] as const, ...Object.entries(entry.options)]));
