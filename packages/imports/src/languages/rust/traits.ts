// A trait's methods can be called only where it is imported, although the call does not name it.
import type { Import, MemberUse, Use } from "@multiedit/syntax";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { type Crate, MAX_HOPS, type Module, type Path, resolve } from "./crate.ts";

/** The traits of the standard library that are not in its prelude. Its other capitalised names are types. */
const STANDARD_TRAIT =
  /^(Read|Write|Seek|BufRead|IsTerminal|Error|FromStr|Hash|Hasher|BuildHasher|Borrow|BorrowMut|Any|Future|IntoFuture|TryFrom|TryInto|FromIterator|Display|Debug|Binary|Octal|(Lower|Upper)(Hex|Exp)|Pointer|Deref(Mut)?|Index(Mut)?|(Add|Sub|Mul|Div|Rem|Shl|Shr|Bit(And|Or|Xor))(Assign)?|Neg|Not|RangeBounds|Sum|Product|ToString|ToOwned|ToSocketAddrs|GlobalAlloc|Termination|\w+Ext|(As|From|Into)(Raw)?(Fd|Handle|Socket))$/;

/** For the commonest of those, a pattern that all of their methods match. `writeln` stands for the macro. */
const STANDARD_METHODS: Readonly<Record<string, RegExp>> = {
  Read: /^(read|is_read_vectored$|by_ref$|bytes$|chain$|take$)/,
  Write: /^(write|is_write_vectored$|flush$|by_ref$)/,
  BufRead: /^(fill_buf|consume|has_data_left|read_until|skip_until|read_line|split|lines)$/,
  Seek: /^(seek|rewind$|stream_)/,
  FromStr: /^from_str$/,
  Hash: /^hash(_slice)?$/,
  Hasher: /^(write|finish$)/,
  Error: /^(source|description|cause|provide)$/,
  Display: /^fmt$/,
  Debug: /^fmt$/,
  Deref: /^deref$/,
  DerefMut: /^deref_mut$/,
  Borrow: /^borrow$/,
  TryFrom: /^try_from$/,
  TryInto: /^try_into$/,
};

/** The methods of a trait of the crate; none for any other item. Undefined if the path cannot be followed. */
async function methodsAt(project: Project, crate: Crate, path: Path, hops = 0): Promise<string[] | undefined> {
  if (crate.moduleAt(path)) return [];
  const module = crate.moduleAt(path.slice(0, -1));
  const name = path[path.length - 1];
  if (!module || hops > MAX_HOPS) return undefined;
  // The item may have left in this call, or have come.
  for (const file of [await project.original(module.file), await project.parsed(module.file)]) {
    if (file.declarationsOf(name).length > 0) return methodsOf(file, name);
    const imported = file.importsOf(name).at(0);
    const origin = imported && resolve(module.path, file, imported.module.split("::"));
    if (origin) return methodsAt(project, crate, origin, hops + 1);
  }
  return undefined;
}

/** The methods of the trait that a file declares under a name, if it is one. */
export const methodsOf = ({ bindings: { members = [] } }: SourceFile, name: string): string[] =>
  members.filter(({ owner, kind }) => owner === name && kind === "required method").map((member) => member.name);

/** What in some code may call a trait's method. `write!` calls one of `Write`. */
export const callsAmong = (uses: readonly Use[], memberUses: readonly MemberUse[] = []): MemberUse[] => [
  ...memberUses,
  ...uses.filter(({ isMacro, name }) => isMacro && name.startsWith("write")),
];

/** Where an import stands, and the `uses` that its file has of it. A loose file has no crate. */
export interface Setting {
  readonly project: Project;
  readonly crate?: Crate;
  readonly module?: Module;
  readonly uses: readonly Use[];
}

/** Whether some calls need an import for its methods. `maybe` if it is a trait, or may be one, whose methods are not known. */
export async function isNeededBy(
  calls: readonly MemberUse[],
  item: Import,
  { project, crate, module, uses }: Setting,
): Promise<"yes" | "no" | "maybe"> {
  if (!/^[A-Z].*[a-z]/.test(item.imported)) return "no";
  const segments = item.module.split("::");
  const path = module && resolve(module.path, await project.original(module.file), segments);
  const methods = path && crate && (await methodsAt(project, crate, path));
  if (methods) return calls.some(({ name }) => methods.includes(name)) ? "yes" : "no";
  if (calls.length === 0) return "no";
  // The root may have such a crate by `extern crate`.
  if (/^(crate::)?(std|core|alloc)::/.test(item.module)) {
    if (!STANDARD_TRAIT.test(item.imported)) return "no";
    const pattern = STANDARD_METHODS[item.imported];
    return !pattern || calls.some(({ name }) => pattern.test(name)) ? "maybe" : "no";
  }
  // A name that is never written, or stands where a trait can, may be one.
  const mayBeTrait = uses.length === 0 || uses.some(({ role, members }) => role === "extends" || members.length > 0);
  return mayBeTrait ? "maybe" : "no";
}
