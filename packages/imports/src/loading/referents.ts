// What a use means in the end, and which bindings have to be ready for it.
import type { Import, Use } from "@multiedit/syntax";
import type { Context, Loading, Nature, Target } from "../language.ts";
import { type Origin, OriginSearch } from "../names/origin.ts";
import type { When } from "../project/project.ts";
import { importsNeededBy, type SourceFile } from "../project/source-file.ts";

/** A top-level name of the project. `hasMembers` says whether the use goes on into it, as `list.push` does. */
export interface Declared {
  readonly kind: "declared";
  readonly file: SourceFile;
  readonly name: string;
  readonly hasMembers: boolean;
}

/** Something of an outside module, or with no module, a global. */
export interface Outside {
  readonly kind: "outside";
  readonly module?: string;
  readonly nature: Nature;
}

type Referent = Declared | Outside;

interface Resolution {
  readonly referents: readonly Referent[];
  /** The top-level names by which it gets there, each with its file. */
  readonly bindings: readonly Required<Target>[];
}

/** Resolves uses on one side of the call, each once. */
export class Referents {
  private readonly context: Context;
  private readonly loading: Loading;
  private readonly when: When;
  private readonly known = new Map<Use, Promise<Resolution>>();

  constructor(context: Context, loading: Loading, when: When) {
    this.context = context;
    this.loading = loading;
    this.when = when;
  }

  /** `localImport` is the import inside a function that binds the name, if one does. */
  of(file: SourceFile, use: Use, localImport?: Import): Promise<Resolution> {
    const resolution = this.known.get(use) ?? this.resolve(file, use, localImport);
    this.known.set(use, resolution);
    return resolution;
  }

  private async resolve(file: SourceFile, use: Use, localImport?: Import): Promise<Resolution> {
    const { modules } = this.context.language;
    const members = use.members.map(({ name }) => name);
    const referents: Referent[] = [];
    const bindings = localImport || !file.binds(use.name) ? [] : [{ module: file.path, name: use.name }];
    if (!localImport && file.declarationsOf(use.name).length > 0)
      referents.push({ kind: "declared", file, name: use.name, hasMembers: members.length > 0 });

    const imports = localImport ? [localImport] : importsNeededBy(use, file.importsOf(use.name));
    for (const item of imports) {
      const search = new OriginSearch(this.context, this.when);
      const qualifier = await modules.qualifierOf(file.path, item, use, this.when);
      let origin: Origin = qualifier ? { module: qualifier.module } : await search.ofImport(file.path, item);
      // `import a.b` binds `a`.
      if (origin.isOutside && origin.name === undefined && !item.hasAlias) origin = { ...origin, module: item.local };
      referents.push(...(await this.within(origin, members.slice(qualifier?.depth ?? 0), search)));
      bindings.push(...search.path);
    }
    if (referents.length > 0) return { referents, bindings };

    const search = new OriginSearch(this.context, this.when);
    const byStar = file.importsOf("*").length > 0 ? await search.byStar(file.path, use.name) : undefined;
    if (byStar) return { referents: await this.within(byStar, members, search), bindings: [] };
    return {
      referents: [{ kind: "outside", nature: this.loading.natureOf(undefined, [use.name, ...members]) }],
      bindings,
    };
  }

  /** What some members of an origin mean. A module that is handed on whole stands for all that it declares. */
  private async within(origin: Origin, members: readonly string[], search: OriginSearch): Promise<Referent[]> {
    const { module, name, isOutside } = origin;
    if (isOutside) {
      const names = name === undefined || name === "default" ? members : [name, ...members];
      return [{ kind: "outside", module, nature: this.loading.natureOf(module, names) }];
    }
    if (name === undefined && members.length > 0) {
      const inner = await search.ofExport(module, members[0]);
      return inner ? this.within(inner, members.slice(1), search) : [{ kind: "outside", nature: "unknown" }];
    }
    const file = await this.context.project.parsed(module, this.when);
    const names = name === undefined ? new Set(file.bindings.declared.map((declaration) => declaration.name)) : [name];
    const isKnown = file.isParsed && (name === undefined || file.declarationsOf(name).length > 0);
    if (!isKnown) return [{ kind: "outside", nature: "unknown" }];
    return Array.from(names, (declared) => ({
      kind: "declared",
      file,
      name: declared,
      hasMembers: members.length > 0,
    }));
  }
}
