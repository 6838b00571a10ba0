// What the parser says of each script's imports. It is kept for as long as the file on disk is the same.
import { statSync } from "node:fs";
import type { Modules, Syntax } from "@multiedit/syntax";
import type { Overlay } from "../types/overlay.ts";

/** What is assumed of a script that does not parse. */
const UNKNOWN: Modules = { references: [], isComplete: false, listsExports: true, keepsItsNames: false };
const JSON_MODULE: Modules = { references: [], isComplete: true, listsExports: false, keepsItsNames: true };

export class ModuleFacts {
  private readonly syntax: Pick<Syntax, "modules">;
  private readonly onDisk = new Map<string, { readonly stamp: string; readonly modules: Promise<Modules> }>();

  constructor(syntax: Pick<Syntax, "modules">) {
    this.syntax = syntax;
  }

  /** Of the file as `texts` has it. */
  async of(path: string, texts: Overlay): Promise<Modules> {
    if (path.endsWith(".json")) return JSON_MODULE;
    if (texts.pending.has(path)) return this.parse(path, texts);
    const stats = statSync(path, { throwIfNoEntry: false });
    const stamp = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    const known = this.onDisk.get(path);
    if (known?.stamp === stamp) return known.modules;
    const modules = this.parse(path, texts);
    this.onDisk.set(path, { stamp, modules });
    return modules;
  }

  private async parse(path: string, texts: Overlay): Promise<Modules> {
    const doc = texts.docOf(path);
    return (doc && (await this.syntax.modules(path, doc.text))) ?? UNKNOWN;
  }
}
