// Whether a project's code may run: the setting `runProjectCode`, the answer on record, and the question to the user.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defaultStateFolder } from "@multiedit/committer";
import { displayPath, errorMessage, nodeFiles, shield } from "@multiedit/files";
import { digestOf, printable } from "@multiedit/text";
import type { EditorSettings } from "./settings.ts";

/** Puts a question to a person. Undefined if they give no answer. */
export type AskTrust = (question: string) => Promise<boolean | undefined>;

/** Options of `Trust.open`. */
export interface TrustOptions {
  readonly stateFolder?: string;
  readonly setting: () => EditorSettings["runProjectCode"];
  /** The host's own word that the user trusts the project. */
  readonly isTrusted?: () => boolean;
  readonly onNotice?: (message: string) => void;
}

const recordsIn = (stateFolder: string) => nodeFiles.realPath(join(stateFolder, "trust"));

/** The user's trust in one workspace. Their answer is a file in the state folder, which no edit can reach. */
export class Trust {
  private readonly cwd: string;
  private readonly file: string;
  private readonly options: TrustOptions;
  /** An answer that could not be stored. */
  private unsaved?: boolean;

  private constructor(cwd: string, file: string, options: TrustOptions) {
    this.cwd = cwd;
    this.file = file;
    this.options = options;
  }

  /** `cwd` is a real path. */
  static async open(cwd: string, options: TrustOptions): Promise<Trust> {
    // Another host may go by the default folder, or by that of a user with no variables set.
    const folders = [options.stateFolder ?? defaultStateFolder(), defaultStateFolder(), defaultStateFolder({})];
    const records = await Promise.all(folders.map((folder) => recordsIn(folder).catch(() => join(folder, "trust"))));
    shield(records);
    return new Trust(cwd, join(records[0], `${digestOf(Buffer.from(cwd))}.json`), options);
  }

  /** Whether the project's code may run, or undefined if the user has yet to say. */
  get answer(): boolean | undefined {
    const setting = this.options.setting();
    if (setting !== "ask") return setting === "always";
    return this.options.isTrusted?.() || this.recorded;
  }

  /** The answer and its reason, in one sentence for a person. */
  get status(): string {
    const { answer, cwd } = this;
    if (answer === undefined) return `You have not said whether the code of ${cwd} may run.`;
    const setting = this.options.setting();
    const reason = setting === "ask" ? "" : `, since runProjectCode is "${setting}"`;
    return `The code of ${cwd} may${answer ? "" : " not"} run${reason}.`;
  }

  /** What would let the project's code run, in words for a refusal. */
  get remedy(): string {
    return this.options.setting() === "never"
      ? 'The user has set `runProjectCode` to "never"'
      : "Only the user may allow that: `/multiedit trust` in pi, or `multiedit trust` in this folder";
  }

  /** Whether the program at `file` may start. If the user has yet to say, `ask` puts the question. */
  async allows(file: string, ask?: AskTrust): Promise<boolean> {
    const known = this.answer;
    if (known !== undefined || !ask) return known ?? false;
    const program = JSON.stringify(displayPath(this.cwd, file));
    const folder = JSON.stringify(this.cwd);
    const given = await ask(printable(`Let ${program} start, and let the code in ${folder} run from now on?`));
    const failure = given === undefined ? undefined : this.record(given);
    if (failure) this.options.onNotice?.(failure);
    return given ?? false;
  }

  /** Keeps an answer. If it cannot be stored, this says why, and it holds until the workspace is closed. */
  record(isTrusted: boolean): string | undefined {
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(this.file, `${JSON.stringify({ folder: this.cwd, isTrusted })}\n`, { mode: 0o600 });
      this.unsaved = undefined;
      return undefined;
    } catch (error) {
      this.unsaved = isTrusted;
      return `The answer could not be stored: ${errorMessage(error)}`;
    }
  }

  /** Removes the answer, so that the user is asked again. */
  forget(): void {
    this.unsaved = undefined;
    rmSync(this.file, { force: true });
  }

  private get recorded(): boolean | undefined {
    try {
      return this.unsaved ?? JSON.parse(readFileSync(this.file, "utf8")).isTrusted === true;
    } catch {
      // A record that is missing or damaged is no answer.
      return undefined;
    }
  }
}
