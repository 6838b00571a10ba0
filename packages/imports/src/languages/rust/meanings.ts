// What a name meant in a Rust module before the call, through any imports, re-exports and stars.
import type { Import } from "@multiedit/syntax";
import { absolute, MAX_HOPS, type Module, type Path, resolve, spell } from "./crate.ts";
import type { Scene } from "./scene.ts";

/** The modules of the standard library whose star hides a name of the prelude. */
const WITH_OWN_RESULT = /^(std|core|alloc)::(io|fmt|thread)$/;

const PRELUDE =
  /^(Self|Option|Some|None|Result|Ok|Err|Vec|String|Box|Clone|Copy|Default|Drop|Fn(Mut|Once)?|From|Into|Try(From|Into)|As(Ref|Mut)|(Partial)?(Eq|Ord)|(Into|From|DoubleEnded|ExactSize)?Iterator|Extend|To(Owned|String)|Send|Sync|Sized|Unpin|drop)$/;
const PRIMITIVE = /^([iu](8|16|32|64|128|size)|f32|f64|bool|char|str)$/;

/** Whether every module has a name without importing it. */
export const isInPrelude = (name: string): boolean => PRELUDE.test(name) || PRIMITIVE.test(name);

/** A meaning is the path of a declaration, and so is equal for all ways to one thing. */
export class Meanings {
  private readonly scene: Pick<Scene, "project" | "crate">;

  constructor(scene: Pick<Scene, "project" | "crate">) {
    this.scene = scene;
  }

  /** Undefined for a name of the prelude, of another crate, or from a star whose names are not known. */
  async ofName(module: Module, name: string, seen = new Set<string>()): Promise<string | undefined> {
    const path = spell([...module.path, name]);
    if (seen.has(path) || seen.size > MAX_HOPS * MAX_HOPS) return undefined;
    seen.add(path);
    const file = await this.scene.project.original(module.file);
    if (file.declarationsOf(name).length > 0) return path;
    const imported = file.importsOf(name).at(0);
    if (imported) return this.ofImport(module, imported, seen);
    return this.byStars(module, file.importsOf("*"), name, seen);
  }

  /** What one of a module's imports brought. */
  async ofImport(module: Module, item: Import, seen = new Set<string>()): Promise<string> {
    const file = await this.scene.project.original(module.file);
    const path = resolve(module.path, file, item.module.split("::"));
    return path ? this.ofPath(path, seen) : absolute(module.path, file, item.module);
  }

  async ofPath(path: Path, seen = new Set<string>()): Promise<string> {
    const parent = this.scene.crate.moduleAt(path.slice(0, -1));
    const meaning = parent && path.length > 0 ? await this.ofName(parent, path[path.length - 1], seen) : undefined;
    return meaning ?? spell(path);
  }

  /** What some of a module's stars are known to bring under a name. */
  async byStars(module: Module, stars: readonly Import[], name: string, seen = new Set<string>()) {
    const file = await this.scene.project.original(module.file);
    for (const star of stars) {
      if (name === "Result" && WITH_OWN_RESULT.test(star.module)) return `${star.module}::Result`;
      const path = resolve(module.path, file, star.module.split("::"));
      const source = path && this.scene.crate.moduleAt(path);
      const meaning: string | undefined = source && (await this.ofName(source, name, seen));
      if (meaning) return meaning;
    }
    return undefined;
  }
}
