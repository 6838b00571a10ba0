import { type Grammar, Grammars } from "./grammars.ts";
import { HelperProcess } from "./helper-process.ts";

/** The grammars at hand, and the helper processes that parse with them. */
export class Parsers {
  readonly grammars: Grammars;
  private readonly helpers = new Map<string, HelperProcess>();
  private isClosed = false;

  constructor(grammarPrefixes: readonly string[]) {
    this.grammars = new Grammars(grammarPrefixes);
  }

  /** ast-grep takes grammars only once in a process, so each registered one has its own. All other work shares one. */
  helper({ name, registration }: Partial<Grammar> = {}): HelperProcess {
    const key = registration && name ? name : "";
    const helper = this.helpers.get(key) ?? new HelperProcess(registration ? { [key]: registration } : {});
    this.helpers.set(key, helper);
    if (this.isClosed) helper.close();
    return helper;
  }

  close(): void {
    this.isClosed = true;
    for (const helper of this.helpers.values()) helper.close();
  }
}
