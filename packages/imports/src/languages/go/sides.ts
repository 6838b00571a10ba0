// The two sides of a move between Go packages: the text that leaves, and the code that stays.
import type { Binding, Member, MemberUse, Statement, Use } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { type In, type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { isExported, type Package } from "./packages.ts";
import { arrivalsOf, type Crossing, type Scene } from "./scene.ts";

/** What some code declares and uses. */
export class Side {
  readonly declared: In<Binding>[] = [];
  readonly statements: In<Statement>[] = [];
  readonly uses: In<Use>[] = [];
  readonly members: In<Member>[] = [];
  readonly memberUses: In<MemberUse>[] = [];
  private byName?: Map<string, In<Binding>[]>;

  /** Takes in the parts of a file for which `isMeant` holds. */
  add(file: SourceFile, isMeant: (place: Span) => boolean): void {
    const { declared, statements, uses, members = [], memberUses = [] } = file.bindings;
    const take = <T extends Span>(items: readonly T[], list: In<T>[]) => {
      for (const item of items) if (isMeant(item)) list.push({ ...item, file });
    };
    take(declared, this.declared);
    take(statements, this.statements);
    take(uses, this.uses);
    take(members, this.members);
    take(memberUses, this.memberUses);
  }

  declarationsOf(name: string): readonly In<Binding>[] {
    this.byName ??= Map.groupBy(this.declared, (declaration) => declaration.name);
    return name === "_" ? [] : (this.byName.get(name) ?? []);
  }

  declares(name: string): boolean {
    return this.declarationsOf(name).length > 0;
  }
}

/** `resident` is the code that the new package had already. */
export interface Sides {
  readonly moved: Side;
  readonly staying: Side;
  readonly resident: Side;
}

/** Reads all three from the files as they are now. */
export async function sidesOf({ project, packages }: Scene, crossing: Crossing): Promise<Sides> {
  const sides = { moved: new Side(), staying: new Side(), resident: new Side() };
  const arrivals = arrivalsOf(crossing);
  const parsedFilesOf = async (home: Package) =>
    Promise.all((await packages.filesOf(home)).map((path) => parsedWhole(project, path)));
  for (const file of await parsedFilesOf(crossing.to)) {
    const hasArrived = (place: Span) => arrivals.get(file.path)?.some((piece) => startsIn(place, piece)) === true;
    sides.moved.add(file, hasArrived);
    sides.resident.add(file, (place) => !hasArrived(place));
  }
  for (const file of await parsedFilesOf(crossing.from)) sides.staying.add(file, () => true);
  return sides;
}

/**
 * Whether a use means a top-level name. The key in `T{key: 1}` is a field's name instead if `T` is a struct.
 * It throws a `Refusal` where only the types of other packages could tell.
 */
export function meansTopLevel({ project }: Scene, { moved, staying, resident }: Sides, use: In<Use>): boolean {
  const { keyOf, name } = use;
  if (keyOf === undefined) return true;
  const declarationOf = (wanted: string) =>
    [moved, staying, resident].flatMap((side) => side.declarationsOf(wanted))[0];
  // Neither a type nor a function can be a key.
  if (declarationOf(name)?.kind !== "value") return false;
  const type = declarationOf(keyOf);
  if (type?.kind === "class") return false;
  if (type?.isCollection) return true;
  // An unexported field can only be of this package.
  const isField = (member: Member) => member.name === name && member.kind === "field";
  if (!isExported(name) && !moved.members.some(isField) && !staying.members.some(isField)) return true;
  const problem = `the key ${name} at ${project.placeOf(use.file, use.from)} may be a field or the package's ${name}`;
  throw new Refusal(`${problem}. Rename the latter first`);
}
