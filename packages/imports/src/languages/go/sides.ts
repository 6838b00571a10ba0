// The two sides of a move between Go packages: the text that leaves, and the code that stays.
import type { Binding, Member, MemberUse, Statement, Use } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import { arrivalsOf, type Crossing, type Scene } from "./scene.ts";

/** Something in a file. */
export type In<T> = T & { readonly file: SourceFile };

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
  for (const path of await packages.filesOf(crossing.to)) {
    const file = await parsedWhole(project, path);
    const hasArrived = (place: Span) => arrivals.get(path)?.some((piece) => startsIn(place, piece)) === true;
    sides.moved.add(file, hasArrived);
    sides.resident.add(file, (place) => !hasArrived(place));
  }
  for (const path of await packages.filesOf(crossing.from))
    sides.staying.add(await parsedWhole(project, path), () => true);
  return sides;
}

/** Whether a use means a top-level name. The key of a literal is a field's name instead if the type is a struct. */
export function meansTopLevel({ moved, staying }: Sides, { keyOf, name }: Use): boolean {
  if (keyOf === undefined) return true;
  const type = moved.declarationsOf(keyOf).at(0) ?? staying.declarationsOf(keyOf).at(0);
  const isFieldName = [...moved.members, ...staying.members].some(
    (member) => member.name === name && member.kind === "field",
  );
  return type ? type.kind !== "class" && !isFieldName : !isFieldName && !/^\p{Lu}/u.test(name);
}
