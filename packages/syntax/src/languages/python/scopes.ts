// Python's rules for which scope a name belongs to.

/** A function, a class or a comprehension. */
export class Scope {
  readonly kind: "function" | "class" | "comprehension";
  readonly parent?: Scope;
  /** Each name that it binds, with the offset from which on it does. */
  readonly names = new Map<string, number>();
  /** Those that it binds by importing, each with the offset of that import. */
  readonly imports = new Map<string, number>();
  /** The names that it declares `global`. */
  readonly globals = new Set<string>();

  constructor(kind: Scope["kind"], parent?: Scope) {
    this.kind = kind;
    this.parent = parent;
  }

  /** The scope whose name a use in this one means; undefined for the top level. A method does not see its class's names. */
  ownerOf(name: string, at: number): Scope | undefined {
    for (let scope: Scope | undefined = this; scope && !scope.globals.has(name); scope = scope.parent) {
      const boundFrom = scope.names.get(name);
      if (boundFrom === undefined) continue;
      if (scope.kind !== "class" || (scope === this && boundFrom <= at)) return scope;
    }
    return undefined;
  }
}
