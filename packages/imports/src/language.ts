// What a language has to say for its imports to follow moved text. Each has a folder in `languages/`.
import type { Binding, Import, ImportStatement, Use } from "@multiedit/syntax";
import type { Project, When } from "./project/project.ts";
import type { Relocations, Transfer } from "./relocations.ts";
import type { Strategy } from "./strategies.ts";

/** A module of the project, by its path, and a name in it. Without a name, it is the module itself. */
export interface Target {
  readonly module: string;
  readonly name?: string;
}

/** An import that a file is to get. */
export interface Wanted extends Pick<Import, "module" | "imported" | "local" | "attributes"> {
  readonly isType?: boolean;
  /** Set if the file imports it only for others to import in turn. */
  readonly isForOthers?: boolean;
  /** A comment for the end of its line. */
  readonly comment?: string;
  /** The statement whose job it takes over, and near which it belongs. */
  readonly beside?: ImportStatement;
  /** Where it has to run, if not with the file's leading imports: first in a function, or below some statement. */
  readonly place?: { readonly functionStart: number } | { readonly below: number };
}

/** Changes to the imports of one file. The imports named are those of its present text. */
export interface ImportChanges {
  readonly added?: readonly Wanted[];
  readonly removed?: readonly Import[];
  readonly replaced?: readonly { readonly item: Import; readonly by: Wanted }[];
}

/** A name that a file uses, and that another module declares. */
export interface Need {
  readonly name: string;
  /** The file that declares it. */
  readonly home: string;
  readonly uses: readonly Use[];
  readonly step: number;
}

/** The language's modules, and the names by which files know them. */
export interface Modules {
  /** The module that a file's declarations belong to: the file, or its folder. */
  moduleOf(path: string): string;
  /** The project's module that a specifier means in the file `from`. */
  find(from: string, specifier: string, when?: When): Promise<string | undefined>;
  /** What an import means. Undefined if that is outside the project. */
  targetOf(from: string, item: Import, when?: When): Promise<Target | undefined>;
  /** For a use such as `a.b.f`: the module that its start means, and how many of its members that takes. */
  qualifierOf(
    from: string,
    item: Import,
    use: Use,
    when?: When,
  ): Promise<{ module: string; depth: number } | undefined>;
  /** The specifier by which `from` can import a module. Undefined if `like` reaches its own in a way that this one lacks. */
  specifierFor(from: string, module: string, like?: string): Promise<string | undefined>;
  /** A specifier of the file `from`, as the file `to` has to write it. Undefined if that cannot reach it. */
  rebase(from: string, to: string, specifier: string): Promise<string | undefined>;
  /** The word that other files' specifiers for a module hold. */
  wordFor(module: string): string;
  /** Texts of which each file that imports a module, for one of `names`, holds at least one. */
  cluesTo(module: string, names: readonly string[]): string[];
  /** The name by which settings and strings knew a module before the call, where the language has such names. */
  dottedNameOf?(module: string): Promise<string>;
  /** In words, something else that an import of a new file could mean. */
  twinOf?(path: string): Promise<string | undefined>;
}

/** How a name is reached from another module. */
export interface Names {
  /** Whether a declaration is for its own file alone. */
  isPrivate(declaration: Binding): boolean;
  /** Whether a file is the front of its package, and so goes on offering a name that leaves it. */
  isEntry(path: string, name: string): Promise<boolean>;
  /** Whether users outside the project may have imported a name straight from a file. */
  isPublished(path: string, name: string): Promise<boolean>;
  /** Whether importing all of a module's names gives this one. */
  starGives(module: string, name: string, when?: When): Promise<boolean>;
  /** Makes declarations of one file importable, and gives the imports by which `from` gets them. It may throw a `Refusal`. */
  importsFor(from: string, needs: readonly Need[]): Promise<Wanted[]>;
  /** An import of a module as a whole, in the manner of `like`, and the expression that then means the module. */
  wholeImport(from: string, module: string, like: Import): Promise<{ wanted: Wanted; expression: string } | undefined>;
  /** Whether a use means the file that it stands in, as `__file__` does. */
  meansOwnFile(use: Use): boolean;
}

/**
 * What is known of a function or a value from outside the project.
 * - `constant`: it never changes, and as a function it gives a value that never does.
 * - `builder`: it makes a new value of its arguments, and neither calls nor changes them.
 * - `handle`: a builder whose value acts on the outside when it is used, as a logger does.
 * - `reader`: it looks at the outside, and changes nothing.
 * - `contained`: it may call and change its arguments, and touches nothing else.
 * - `package`: it is of an installed package, and may change that.
 * - `unknown`: it may do anything.
 */
export type Nature = "constant" | "builder" | "handle" | "reader" | "contained" | "package" | "unknown";

/** What loading a file sets off. */
export interface Loading {
  /** The files that start to load when an import runs, outermost first. Undefined if the compiler drops the import. */
  startedBy(from: string, item: Import, when: When): Promise<string[] | undefined>;
  /** The files that load before this one, whoever imports it. */
  packagesOf(path: string, when: When): Promise<string[]>;
  /** The nature of `a.b.c` in an outside module, or with no module, of a global. */
  natureOf(module: string | undefined, names: readonly string[]): Nature;
  /** An import that does no more than load a file. */
  importForEffect(from: string, path: string): Promise<Wanted>;
  /** Whether a file is run in such a way that importing it would load it once more. */
  isScript?(path: string): Promise<boolean>;
}

/**
 * A language whose compiler sees a whole package or crate at once: Go, Rust, Java. Its files are not loaded one by one,
 * so it needs no strategies. What it has to keep is who may use each name.
 */
export interface CompiledLanguage {
  /** Mends all that the transfers and the call's renames concern, or throws a `Refusal`. */
  follow(transfers: Transfer[]): Promise<void>;
  /** Takes out the imports that a file used before the call, and uses no more. */
  dropUnusedImports(path: string): Promise<void>;
}

/** A language whose modules are loaded one by one, for one attempt at one call. */
export interface Language {
  readonly modules: Modules;
  readonly names: Names;
  /** Absent if the order in which files are imported is of no account. */
  readonly loading?: Loading;
  /** How an import is written. */
  changeImports(path: string, changes: ImportChanges): Promise<void>;
  /** Mends what names the files, folders and symbols that were renamed. Gives the files that may now load differently. */
  followRenames?(context: Context): Promise<string[]>;
  /** Prepares the file that text has come to, or throws a `Refusal`. False if the language has dealt with the text itself. */
  receive(context: Context, transfer: Transfer): Promise<boolean>;
  /** Once all text has arrived: has its new files give it what its old ones did, such as an export or a directive. */
  settle?(context: Context): Promise<void>;
  /** The last touch to a file whose imports or declarations have changed. */
  finish?(path: string): Promise<void>;
}

/** One attempt at the moves in one language. */
export interface Context {
  readonly project: Project;
  readonly language: Language;
  /** The family of the language, as `familyOf` gives it. */
  readonly family: string;
  readonly strategy: Strategy;
  readonly transfers: Transfer[];
  readonly relocations: Relocations;
}

/** What a host can tell of a project's settings. */
export interface FollowOptions {
  /** The settings by which ruff sorts a file's imports, if the project has it do so. */
  readonly ruffImportSettings?: (path: string) => Promise<Record<string, unknown> | undefined>;
}
