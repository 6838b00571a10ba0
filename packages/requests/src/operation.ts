// What a valid step asks for. Each kind of operation has only its own fields.
import type { Action, Count } from "./arguments/actions.ts";
import type { SelectorDefinition } from "./arguments/selectors.ts";
import type { StepArguments } from "./arguments/types.ts";

/** A selector, with the values that a step gives its fields. */
export type Selector = SelectorDefinition & { readonly fields: Readonly<Record<string, string>> };

/** The files that a step names. */
export type Scope = { readonly path: string } | { readonly glob: string; readonly exclude: readonly string[] };

/** Where an operation acts. */
export interface Target extends Pick<StepArguments, "createOnly" | "needsRepeat" | "matchOriginal"> {
  readonly scope: Scope;
  /** Absent for the whole file. */
  readonly selector?: Selector;
  /** The lines to which `selector` is narrowed. */
  readonly within?: Selector;
  /** For hunks: the lines that the first expects. */
  readonly quoted?: string;
  /** Set if a whole file is to land here and the step has no `action`: it may then land only on a free name. */
  readonly needsReplace?: boolean;
  /** How many matches are expected, if the step says. */
  readonly count?: Count;
}

type Placing = { readonly action: Exclude<Action, "delete"> };
/** With `prunes`, the folders that it empties go too. */
type Removing = Pick<StepArguments, "prunes">;

/** One step, by its kind. */
export type Operation = { readonly target: Target } & (
  | (Placing & { readonly kind: "write"; readonly text: string; readonly value: unknown })
  | (Removing & { readonly kind: "delete" })
  | (Placing &
      Removing & {
        readonly kind: "move" | "copy";
        readonly source: { readonly path: string; readonly selector?: Selector };
        readonly indent: number;
      })
  | { readonly kind: "indent"; readonly levels: number }
  | { readonly kind: "wrap"; readonly text: string }
  | { readonly kind: "rename"; readonly newName: string }
  | (Removing &
      Pick<StepArguments, "printed"> & {
        readonly kind: "hunks";
        readonly hunks: NonNullable<StepArguments["hunks"]>;
        readonly deletes: boolean;
      })
  | (Pick<StepArguments, "eol" | "executable"> & { readonly kind: "convert" })
);

/** The operations of some kinds. */
export type OperationOf<Kind extends Operation["kind"]> = Operation & { readonly kind: Kind };
