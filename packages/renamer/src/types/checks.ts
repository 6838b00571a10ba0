// Gives each changed file to the checker of its language, and joins their reports.
import { basename } from "node:path";
import { candidatesFor, foldersAbove, isInside, nodeFiles } from "@multiedit/files";
import { configsIn, isConfigName } from "@multiedit/resolver";
import type { Syntax } from "@multiedit/syntax";
import type { NoServer } from "@multiedit/text";
import { embeddedTypeScript } from "../lsp/commands.ts";
import { loadConnection } from "../lsp/lazy.ts";
import type { Server } from "../lsp/server.ts";
import { isComponent, isScript } from "../typescript/check/blind-spots.ts";
import { changesResolution, TypeScriptChecker } from "../typescript/check/checker.ts";
import { checkByServer } from "./by-server.ts";
import type { Job, TypeQuestion, TypeReport } from "./question.ts";
import { Waiting } from "./waiting.ts";

/** The compiler is ended if one answer takes this long. A call stops waiting much sooner. */
const HANG_MS = 600_000;
/** A workspace without any config is searched for one again after this time, so that a plain edit lists no files. */
const NO_CONFIG_MS = 10_000;

/** Finds the server for a file. */
export type ServerFinder = (path: string) => Promise<Server | NoServer>;

/** The type checkers of one workspace. */
export class TypeChecks {
  private readonly cwd: string;
  private readonly syntax: Pick<Syntax, "modules">;
  private readonly waiting = new Map<string, Waiting>();
  private typeScript?: TypeScriptChecker;
  private hasNoConfigUntil = 0;
  private isClosed = false;

  constructor(cwd: string, syntax: Pick<Syntax, "modules">) {
    this.cwd = cwd;
    this.syntax = syntax;
  }

  /** `serverFamilies` has one changed file for each family of languages that a language server checks. */
  async run(
    question: TypeQuestion,
    serverFamilies: ReadonlyMap<string, string>,
    serverFor: ServerFinder,
  ): Promise<TypeReport> {
    const concernsTypeScript = question.files.some(
      ({ path }) => isScript(path) || isComponent(path) || path.endsWith(".json"),
    );
    const reports = await Promise.all([
      concernsTypeScript ? this.waitingFor("typescript").for(question, (job) => this.checkTypeScript(job)) : [],
      ...Array.from(serverFamilies, ([family, path]) =>
        this.waitingFor(family).for(question, (job) => this.checkWithServer(job, path, serverFor)),
      ),
    ]);
    const applying = reports.flat().filter(({ applies }) => applies);
    // A file that is in several projects has its errors in each.
    const errors = applying.flatMap(({ newErrors }) => newErrors);
    const distinct = new Map(errors.map((error) => [`${error.path} ${error.from} ${error.message}`, error]));
    return {
      applies: applying.length > 0,
      newErrors: [...distinct.values()],
      gaps: applying.flatMap(({ gaps }) => gaps),
    };
  }

  close(): void {
    this.isClosed = true;
    this.typeScript?.close();
  }

  private waitingFor(family: string): Waiting {
    const waiting = this.waiting.get(family) ?? new Waiting();
    this.waiting.set(family, waiting);
    return waiting;
  }

  private async checkWithServer(job: Job, path: string, serverFor: ServerFinder): Promise<void> {
    const server = await serverFor(path);
    if (!("noServer" in server)) return checkByServer(server, this.cwd, job);
    const needsTrust = server.isUntrusted;
    const advice = `For types: ${server.noServer}.`;
    job.report.gaps.push(needsTrust ? { reason: "no trust", needsTrust } : { reason: "no language server", advice });
  }

  private async checkTypeScript(job: Job): Promise<void> {
    const { question, report } = job;
    const paths = question.files.map(({ path }) => path);
    const nearbyConfigs = configsIn(new Set(paths.filter((path) => isInside(this.cwd, path)).flatMap(foldersAbove)));
    const pendingConfigs = [...paths, ...(question.drafted?.keys() ?? [])].filter(isConfigName);
    const isKnownToLackConfigs =
      nearbyConfigs.length + pendingConfigs.length === 0 && performance.now() < this.hasNoConfigUntil;
    const onDisk = isKnownToLackConfigs ? [] : [...(await nodeFiles.list(this.cwd, this.cwd)), ...nearbyConfigs];

    if (![...onDisk, ...pendingConfigs].some(isConfigName)) {
      if (!isKnownToLackConfigs) this.hasNoConfigUntil = performance.now() + NO_CONFIG_MS;
      // Plain JavaScript has no checker.
      report.applies = paths.some((path) => /\.[cm]?tsx?$/.test(path));
      report.gaps.push({ reason: "no tsconfig" });
      return;
    }
    this.hasNoConfigUntil = 0;
    report.applies = await this.mayConcernProject(question);
    if (!report.applies) return;

    const command = embeddedTypeScript();
    if ("noServer" in command || this.isClosed) {
      report.gaps.push({ reason: "no compiler" });
      return;
    }
    if (!this.typeScript?.isAlive) {
      const { Connection } = await loadConnection();
      const connection = new Connection(command.program, ["--api", "--async", "--cwd", this.cwd], this.cwd, HANG_MS);
      this.typeScript = new TypeScriptChecker(connection, this.cwd, this.syntax);
    }
    await this.typeScript.check(job, onDisk);
  }

  /** A JSON file counts as a module or a config only if something names it. For any other, no project is loaded. */
  private async mayConcernProject({ files, drafted }: TypeQuestion): Promise<boolean> {
    const isCertain = ({ path }: { path: string }) => isScript(path) || isComponent(path) || isConfigName(path);
    if (files.some(isCertain) || files.some(changesResolution) || drafted?.size) return true;
    const names = files.filter(({ path }) => path.endsWith(".json")).map(({ path }) => basename(path, ".json"));
    const endings = [".json", '"', "'", "`"];
    const spellings = names.flatMap((name) => endings.map((ending) => `/${name}${ending}`));
    const holders = await candidatesFor(nodeFiles, this.cwd, spellings);
    return holders.some((path) => isScript(path) || isConfigName(path) || basename(path) === "package.json");
  }
}
