// What a language has to say for its imports to follow moved text.
import type { Binding, Import, Use } from "@multiedit/syntax";
import type { Landed } from "@multiedit/text";
import type { Relocation, When } from "./project.ts";

/** An import that a file is to get. */
export interface Wanted extends Pick<Import, "module" | "imported" | "local" | "attributes"> {
  readonly isType?: boolean;
  /** Set if it only passes the name on. */
  readonly isExport?: boolean;
  /** Set if it has to say that it is for others, as Python's `a as a` does. */
  readonly isExplicit?: boolean;
  /** The condition under which only a type checker sees it. */
  readonly guard?: string;
}

/** How some file names a module. A new name is spelled in the same way. */
interface Example {
  readonly path: string;
  readonly module: string;
}

export interface Dialect {
  readonly family: "typescript" | "python";
  /** Whether a module's imports all run before its first statement, and its bindings stay live in its importers. */
  readonly isHoisted: boolean;
  /** The project's file that a module's name means in the file `from`. */
  resolve(from: string, module: string, when?: When): Promise<string | undefined>;
  /** The file that an import binds as a whole, and how many members of a use lead to it. */
  wholeModule(from: string, own: Import, when?: When): Promise<{ path: string; depth: number } | undefined>;
  /** The files that start to load when an import runs, outermost first. */
  startedBy(from: string, own: Import, when: When): Promise<string[]>;
  /** The files that load before this one, whoever imports it. */
  packagesOf(path: string, when: When): Promise<string[]>;
  /** The name by which `from` can import `to`. Undefined if `like` reaches its module in a way that `to` lacks. */
  spell(from: string, to: string, like?: Example): Promise<string | undefined>;
  /** A module's name in `from` as the file `to`, in another folder, has to write it. Undefined if that cannot reach it. */
  rebase(from: string, to: string, module: string): Promise<string | undefined>;
  /** An import of `to` as a whole in the manner of `like`, and the expression that then means it. */
  importWhole(from: string, to: string, like: Import): Promise<{ wanted: Wanted; expression: string } | undefined>;
  /** The word that any other file's name for a module holds. */
  stemOf(path: string): string;
  /** In words, something else that an import of this new file could mean. */
  twinOf(path: string): Promise<string | undefined>;
  /** Whether an import of these declarations, for these uses, is written as one of types. */
  isForTypes(path: string, declared: readonly Binding[], uses: readonly Use[]): Promise<boolean>;
  /** Whether a declaration is for its own file alone. */
  isPrivate(declared: Binding): boolean;
  /** Whether files outside the project may import a name from this one. */
  isEntry(path: string, name: string): Promise<boolean>;
  /** Throws a `Refusal`, or remarks, if other files reach into the old one in a way that the text needed. */
  checkReach?(landed: Landed, moved: readonly Relocation[]): Promise<void>;
  /** Gives the file that text has come to what held for its old file as a whole. */
  carryOver?(landed: Landed): Promise<void>;
  /** Keeps a file a module though it has lost its last import or export. */
  keepModule?(path: string): Promise<void>;
  /** Imports are grouped by the first number, and sorted by the text within a group. */
  orderOf(path: string, wanted: Wanted): Promise<[group: number, key: string]>;
  /** The orders that the names in one statement may have. A new name keeps the first that fits. */
  readonly nameOrders: readonly ((name: string) => string)[];
  /** A whole statement, in the style of the file. */
  statementOf(path: string, wanted: Wanted): Promise<string>;
  /** The text of `wanted` as one more name in the statement of `others`, if it may stand there. */
  itemIn(path: string, others: readonly Import[], wanted: Wanted): Promise<string | undefined>;
}
