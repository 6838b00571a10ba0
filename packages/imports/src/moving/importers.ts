// Points the files that import a declaration at its new place. Where one cannot follow, the old file keeps the name.
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { Context, Wanted } from "../language.ts";
import { type Reference, type Referrer, referrersOf } from "../names/references.ts";
import { Refusal } from "../refusal.ts";
import { type Relocation, relocationOf } from "../relocations.ts";
import { importersStay } from "../strategies.ts";
import { dropQualifiers } from "./own-module.ts";
import { dropUnusedImports } from "./unused-imports.ts";

/** The changes to one importer. */
class Importer {
  private readonly context: Context;
  private readonly referrer: Referrer;
  private readonly path: string;
  private readonly added: Wanted[] = [];
  private readonly removed: Import[] = [];
  private readonly replaced: { item: Import; by: Wanted }[] = [];
  /** The qualifiers that change. */
  private readonly respellings: Splice[] = [];
  /** The qualified uses of names that are now the file's own. */
  private readonly ownNames: { use: Use; depth: number; step: number }[] = [];

  constructor(context: Context, referrer: Referrer) {
    this.context = context;
    this.referrer = referrer;
    this.path = referrer.file.path;
  }

  /** Makes the file follow some relocations, all out of one module. */
  async follow(relocations: readonly Relocation[]): Promise<void> {
    const { context } = this;
    for (const reference of this.referrer.references) {
      const relocation = "name" in reference ? relocationOf(context, reference.module, reference.name) : undefined;
      if (relocation?.isPassedOnByHand) continue;
      if (reference.kind === "name" && relocation) await this.followName(reference.item, relocation);
      if (reference.kind === "member" && relocation) await this.followMember(reference, relocation);
      if (reference.kind === "star") for (const each of relocations) await this.followStar(reference.item, each);
      if (reference.kind !== "whole") continue;
      const looksUp = reference.use?.quotedMember;
      for (const each of relocations) each.isKept ||= looksUp === undefined || looksUp === each.exported;
    }
    await this.apply();
  }

  /** The specifier for a declaration's new file. Undefined if the file is to go on asking the old one. */
  private async specifierFor(item: Import, relocation: Relocation): Promise<string | undefined> {
    const { language, strategy } = this.context;
    const specifier = importersStay(strategy)
      ? undefined
      : await language.modules.specifierFor(this.path, relocation.to, item.module);
    relocation.isKept ||= specifier === undefined;
    return specifier;
  }

  private async followName(item: Import, relocation: Relocation): Promise<void> {
    if (this.path !== relocation.to) {
      const module = await this.specifierFor(item, relocation);
      const isForOthers = item.statement.kind === "export" || (item.hasAlias && item.imported === item.local);
      if (module !== undefined) this.replaced.push({ item, by: { ...item, module, isForOthers } });
    } else if (item.local === relocation.name && item.statement.runs !== "branch") this.removed.push(item);
    else {
      const file = this.context.project.nameOf(this.path);
      throw new Refusal(
        `${file} knows ${relocation.name} as ${item.local}. Have it use the name itself first`,
        relocation.step,
      );
    }
  }

  /** `old.name` becomes `new.name`. */
  private async followMember(
    { item, use, depth }: Reference & { kind: "member" },
    relocation: Relocation,
  ): Promise<void> {
    if (this.path === relocation.to) {
      this.ownNames.push({ use, depth, step: relocation.step });
      return;
    }
    const follows = !importersStay(this.context.strategy);
    const whole = follows ? await this.context.language.names.wholeImport(this.path, relocation.to, item) : undefined;
    relocation.isKept ||= !whole;
    if (!whole) return;
    this.respellings.push({ from: use.from, to: use.members[depth - 1]?.to ?? use.to, insert: whole.expression });
    this.added.push({ ...whole.wanted, isType: item.isType, beside: item.statement });
  }

  /** A barrel goes on exporting the name. A file that uses it by importing all names now imports it by name. */
  private async followStar(item: Import, relocation: Relocation): Promise<void> {
    const { project, language } = this.context;
    const name = relocation.exported as string;
    if (this.path === relocation.to || !(await language.names.starGives(relocation.from, name, "before"))) return;
    const file = await project.parsed(this.path);
    const isBarrel = item.statement.kind === "export";
    if (isBarrel ? file.exportedAs(name) || file.passingOn(name).length > 0 : file.binds(name)) return;
    for (const star of file.passingOn("*"))
      if ((await language.modules.find(this.path, star.module)) === relocation.to) return;
    // Others may get it from this file in turn.
    if (!isBarrel && file.usesOf(name).length === 0) {
      Object.assign(relocation, { isKept: true });
      return;
    }
    const module = await this.specifierFor(item, relocation);
    const isType = item.isType || (isBarrel && relocation.isType);
    if (module)
      this.added.push({ module, imported: name, local: name, isType, isForOthers: isBarrel, beside: item.statement });
  }

  private async apply(): Promise<void> {
    const { project, language } = this.context;
    const { added, removed, replaced, respellings, ownNames, path } = this;
    const hasRespelled = respellings.length + ownNames.length > 0;
    if (!hasRespelled && added.length + removed.length + replaced.length === 0) return;
    const change = await project.splice(path, respellings);
    const shifted = (use: Use): Use => ({
      ...use,
      from: change.map(use.from, "right") as number,
      members: use.members.map(({ name, to }) => ({ name, to: change.map(to, "left") as number })),
    });
    await dropQualifiers(
      this.context,
      path,
      ownNames.map((entry) => ({ ...entry, use: shifted(entry.use) })),
    );
    const respelled = hasRespelled ? await project.skimmed(path) : undefined;

    // The imports are the same ones in the new text, at other offsets.
    const imports = this.referrer.file.imports;
    const now = (item: Import) => respelled?.imports[imports.indexOf(item)] ?? item;
    const statementNow = (statement?: Import["statement"]) => {
      const item = imports.find((candidate) => candidate.statement.from === statement?.from);
      return item && now(item).statement;
    };
    await language.changeImports(path, {
      added: added.map((wanted) => ({ ...wanted, beside: statementNow(wanted.beside) })),
      removed: removed.map(now),
      replaced: replaced.map(({ item, by }) => ({ item: now(item), by })),
    });
    if (respelled) await dropUnusedImports(this.context, path, this.referrer.file);
  }
}

/** Updates every importer of the declarations that have left one file. Gives the files that were looked at. */
export async function followImporters(context: Context, from: string): Promise<Referrer[]> {
  const all = [...(context.relocations.get(from)?.values() ?? [])];
  const relocations = all.filter(({ exported, isPassedOnByHand }) => exported && !isPassedOnByHand);
  if (relocations.length === 0) return [];
  for (const relocation of relocations)
    relocation.isKept ||= await context.language.names.isEntry(from, relocation.name);
  const names = relocations.flatMap(({ name, exported }) => [name, exported as string]);
  const referrers = await referrersOf(context, from, [...new Set(names)]);
  context.project.importers.push(
    ...referrers.filter(({ references }) => references.length > 0).map(({ file }) => file.path),
  );
  await Promise.all(referrers.map((referrer) => new Importer(context, referrer).follow(relocations)));
  return referrers;
}
