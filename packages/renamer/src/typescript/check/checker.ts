// Type errors from the embedded TypeScript. Every project is opened as it is after the change and as it was before,
// and the errors of the affected files are compared.
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isConfigName, projectsAmong } from "@multiedit/resolver";
import type { Syntax } from "@multiedit/syntax";
import { parse } from "jsonc-parser";
import type { Connection } from "../../lsp/connection.ts";
import { newAmong } from "../../types/new-errors.ts";
import { Overlay } from "../../types/overlay.ts";
import { type Job, type TypeFault, type TypeQuestion, textsOn } from "../../types/question.ts";
import { ModuleFacts } from "../module-facts.ts";
import { affectedFiles } from "./affected.ts";
import { blindSpots, isComponent, isScript } from "./blind-spots.ts";
import { keepsSignatures } from "./signatures.ts";
import { type Project, Snapshot } from "./snapshot.ts";

/** So many files are checked between two looks at the clock. */
const BATCH = 50;
/** The keys of a `package.json` that bear on where an import leads. */
const RESOLUTION_KEYS = ["name", "type", "exports", "imports", "main", "types", "typings", "typesVersions"];

type ChangedFile = TypeQuestion["files"][number];

/** How far a change can bring errors. */
interface Reach {
  /** Whether the changed files offer others what they did. */
  readonly staysInside: boolean;
  /** Whether they may need a built-in type that some project lacks. */
  readonly mayMissGlobals: boolean;
}

/** Whether a change to a `package.json` can make an import lead elsewhere. */
export function changesResolution({ path, before, after }: ChangedFile): boolean {
  if (basename(path) !== "package.json") return false;
  const entriesIn = (text = "") => RESOLUTION_KEYS.map((key) => parse(text)?.[key]);
  return !isDeepStrictEqual(entriesIn(before?.text), entriesIn(after?.text));
}

/** The compiler's process, and what is kept from one check to the next. */
export class TypeScriptChecker {
  private readonly connection: Connection;
  private readonly cwd: string;
  private readonly facts: ModuleFacts;
  private isInitialized = false;
  /** While a snapshot lives, the compiler keeps the files that it has parsed. */
  private lastSnapshot?: Snapshot;

  constructor(connection: Connection, cwd: string, syntax: Pick<Syntax, "modules">) {
    this.connection = connection;
    this.cwd = cwd;
    this.facts = new ModuleFacts(syntax);
  }

  get isAlive(): boolean {
    return this.connection.isAlive;
  }

  close(): void {
    this.connection.close();
  }

  /** `onDisk` has the workspace's visible files, and any other configs that may count. */
  async check(job: Job, onDisk: readonly string[]): Promise<void> {
    const { connection } = this;
    const { question, report } = job;
    if (!this.isInitialized) await connection.ask("initialize", {});
    this.isInitialized = true;

    const open = (texts: Overlay) =>
      Snapshot.open(connection, projectsAmong(texts.listed(onDisk).filter(isConfigName), texts.textOf), texts);
    const after = await open(new Overlay(textsOn("after", question)));
    await this.lastSnapshot?.release();
    this.lastSnapshot = after;
    const textsBefore = new Overlay(textsOn("before", question));
    const changesOnlySources = question.files.every(
      (file) => file.before && file.after && !file.path.endsWith(".json"),
    );
    const before = await (changesOnlySources ? after.withSources(textsBefore) : open(textsBefore));
    try {
      const visible = after.texts.listed(onDisk);
      report.gaps.push(...(await blindSpots({ cwd: this.cwd, question, before, after, visible })));
      const paths = question.files.map(({ path }) => path);
      const isSmall = paths.length <= BATCH;
      const [staysInside, mayMissGlobals] = await Promise.all([
        isSmall && changesOnlySources && keepsSignatures(before, after, paths),
        !isSmall || after.mayMissGlobals(paths),
      ]);
      const hasChecked = await this.checkProjects(job, before, after, { staysInside, mayMissGlobals });
      report.applies = hasChecked || question.files.some(({ path }) => isScript(path) || isComponent(path));
    } finally {
      await before.release();
    }
  }

  /** Says whether the change concerns any project. */
  private async checkProjects(job: Job, before: Snapshot, after: Snapshot, reach: Reach): Promise<boolean> {
    const { files } = job.question;
    const changed = files.map(({ path }) => path);
    const configFiles = await Promise.all(
      [...before.projects, ...after.projects].map((project) => project.configFiles()),
    );
    const changesSettings = files.some(changesResolution) || configFiles.flat().some((path) => changed.includes(path));

    let hasChecked = false;
    const waiting = after.projects.values();
    const checkInTurn = async () => {
      for (const project of waiting) {
        const earlier = before.projects.find(({ config }) => config === project.config);
        const present = await project.files();
        const held = new Set([...present, ...((await earlier?.files()) ?? [])]);
        if (!job.isWanted() || !(changesSettings || changed.some((path) => held.has(path)))) continue;
        hasChecked = true;
        const hasSameFiles = held.size === present.size && held.size === (await earlier?.files())?.size;
        let affected = [...present];
        if (reach.staysInside && hasSameFiles) affected = changed.filter((path) => present.has(path));
        else if (earlier && !changesSettings)
          affected = await affectedFiles({ before: earlier, after: project }, changed, this.facts);
        await compareErrors(job, earlier, project, affected);
        const asksForGlobals = reach.mayMissGlobals || !hasSameFiles || affected.length === present.size;
        await compareErrorsOfProject(job, earlier, project, { asksForGlobals });
      }
    };
    // All have to end before the snapshots are released.
    const results = await Promise.allSettled(Array.from({ length: availableParallelism() }, checkInTurn));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
    return hasChecked;
  }
}

/** Adds the new errors among some files of a project to the job's report. A project that is new had none. */
async function compareErrors(
  job: Job,
  before: Project | undefined,
  after: Project,
  affected: readonly string[],
): Promise<void> {
  const { question, report } = job;
  const filesBefore = (await before?.files()) ?? new Set();
  const changed = new Set(question.files.map(({ path }) => path));
  const { changedFiles = [], others = [] } = Object.groupBy(affected, (path) =>
    changed.has(path) ? "changedFiles" : "others",
  );
  const batches = [changedFiles];
  for (let start = 0; start < others.length; start += BATCH) batches.push(others.slice(start, start + BATCH));

  for (const batch of batches) {
    if (!job.isWanted()) return;
    const errors = (await after.errorsIn(batch)).filter(isAboutScripts);
    if (errors.length === 0) continue;
    // An old error may have come along from any changed file.
    const suspects = batch === changedFiles ? changed : new Set(errors.map(({ path }) => path));
    const oldErrors = (await before?.errorsIn([...suspects].filter((path) => filesBefore.has(path)))) ?? [];
    report.newErrors.push(...newAmong(errors, oldErrors, question));
  }
}

/** The same for the errors that are in no source. A config may have been restated, so they are told apart by their words. */
async function compareErrorsOfProject(
  { report, isWanted }: Job,
  before: Project | undefined,
  after: Project,
  { asksForGlobals }: { asksForGlobals: boolean },
): Promise<void> {
  if (!isWanted()) return;
  const errorsOf = async (project: Project) => [
    ...(await project.errorsOfSettings()),
    ...(asksForGlobals ? await project.missingGlobals() : []),
  ];
  const errors = await errorsOf(after);
  const oldErrors = before && errors.length > 0 ? await errorsOf(before) : [];
  const oldMessages = new Set(oldErrors.map(({ message }) => message));
  report.newErrors.push(...errors.filter(({ message }) => !oldMessages.has(message)));
}

/** The compiler cannot read a component, so what it says of an import of one means nothing. */
const isAboutScripts = ({ message }: TypeFault) => !/\.(vue|svelte|astro)"?'/.test(message);
