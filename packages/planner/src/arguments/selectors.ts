// The one table of selectors. The declared schema, the description, repair, validation and dispatch all follow from it.
// A selector's code is named here but loaded only by the planner, since hosts load this table at start-up.
import type { Locate, Select } from "../selection.ts";

/** One field of a selector. Its value is text, and never empty. */
export interface Field {
  /** Other tools' names for it. */
  readonly aliases?: readonly string[];
  /** Whether a whole number is taken for its digits. */
  readonly takesNumber?: boolean;
  /** What is wrong with a value, if anything, in words that follow the field's name. */
  readonly check?: (value: string) => string | undefined;
}

type Given<Name extends string, Option extends string> = NoInfer<
  Record<Name, string> & Partial<Record<Option, string>>
>;

type Entry<Name extends string, Option extends string> = Field & {
  /** The field whose presence chooses this selector. */
  readonly name: Name;
  /** Further fields, which need that one. */
  readonly options: Readonly<Record<Option, Field>>;
  /** Its line in the tool's description. */
  readonly description: string;
  /** Whether `new` is text, a template that each match fills in, or any JSON value. */
  readonly takes: "text" | "template" | "value";
} /** One that `searches` can be narrowed by one that selects lines. */ & (
    | {
        readonly selectsLines: false;
        readonly searches?: true;
        load(): Promise<{ select: Select<Given<Name, Option>> }>;
      }
    /** One that selects whole lines can also say what a `source` takes. */
    | {
        readonly selectsLines: true;
        load(): Promise<{ select: Select<Given<Name, Option>>; locate: Locate<Given<Name, Option>> }>;
      }
  );

const selector = <const Name extends string, Option extends string = never>(entry: Entry<Name, Option>) => entry;

const TABLE = [
  selector({
    name: "old",
    aliases: ["oldText", "old_string", "old_str", "oldString"],
    options: {},
    description: "`old`: exact text.",
    takes: "text",
    selectsLines: false,
    searches: true,
    load: () => import("../selectors/old.ts"),
  }),
  selector({
    name: "from",
    aliases: ["anchor_from"],
    takesNumber: true,
    options: { to: { aliases: ["anchor_to"], takesNumber: true } },
    description:
      "`from`, `to`: whole lines, inclusive; each an anchor (12#AB, valid across steps and calls), shown line number or unique text.",
    takes: "text",
    selectsLines: true,
    load: () => import("../selectors/lines.ts"),
  }),
  selector({
    name: "symbol",
    options: {},
    description:
      "`symbol`: a declaration (Class.method), test or Markdown heading, with its comment; indentation and gaps are fitted. Only replace needs a read.",
    takes: "text",
    selectsLines: true,
    load: () => import("../selectors/symbol.ts"),
  }),
  selector({
    name: "regex",
    options: {
      flags: { check: (flags) => (/^[dgimsuv]*$/.test(flags) ? undefined : "takes only the letters i, m, s, u and v") },
    },
    description: "`regex`, `flags`: JavaScript; $1 in `new`.",
    takes: "template",
    selectsLines: false,
    searches: true,
    load: () => import("../selectors/regex.ts"),
  }),
  selector({
    name: "ast",
    options: {},
    description: "`ast`: ast-grep pattern f($A, $$$REST); `new` uses them.",
    takes: "template",
    selectsLines: false,
    searches: true,
    load: () => import("../selectors/ast.ts"),
  }),
  selector({
    name: "json",
    check: (pointer) => (pointer.startsWith("/") ? undefined : "must be a pointer that starts with /"),
    options: {},
    description: "`json`: pointer into JSON, YAML or TOML, also /- (append) and /[key=value]; `new` is the value.",
    takes: "value",
    selectsLines: false,
    load: () => import("../selectors/json.ts"),
  }),
];

type FieldsOf<E> = E extends { name: infer Name; options: infer Options } ? Name | keyof Options : never;

/** Every selector's fields, as a step may have them. */
export type SelectorFields = { [Name in FieldsOf<(typeof TABLE)[number]>]?: string };

/** Any entry of the table. */
export type Selector = Entry<string, string>;

// Each entry was checked against its own code above. From here on, fields are looked up by name.
/** Every selector, in the order in which they are declared. */
export const SELECTORS = TABLE as readonly unknown[] as readonly Selector[];

/** Those that a `source` may have. */
export const LINE_SELECTORS = SELECTORS.filter(({ selectsLines }) => selectsLines);

/** The fields of some selectors by name, each selector's own first. */
export const fieldsOf = (selectors: readonly Selector[]): Map<string, Field> =>
  new Map(selectors.flatMap((entry) => [[entry.name, entry] as const, ...Object.entries(entry.options)]));
