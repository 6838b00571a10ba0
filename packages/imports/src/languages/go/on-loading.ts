// What a Go package does when it is loaded: it gives its variables their values, and then runs its `init` functions.
import type { Run, Statement, Use } from "@multiedit/syntax";
import type { In, SourceFile } from "../../project/source-file.ts";

/** For parts of the standard library, the members that neither see nor change anything but their arguments. */
const CONTAINED: Readonly<Record<string, RegExp>> = {
  ...Object.fromEntries(
    `bytes cmp container/list encoding/hex errors html/template maps math math/big math/bits path reflect regexp strconv
    strings sync text/template unicode unicode/utf8 unsafe`
      .split(/\s+/)
      .map((module) => [module, /./]),
  ),
  fmt: /^(Sprint|Errorf$)/,
  time: /^(Duration|Date|Unix|UTC|(Nano|Micro|Milli)second|Second|Minute|Hour)$/,
};

/** A `var` declaration or an `init` function whose outcome may depend on when it runs. */
export interface LoadingStep {
  readonly statement: In<Statement>;
  readonly isInit: boolean;
  /** Set if it calls code, which may then change what it reaches. Otherwise it only reads that. */
  readonly mayChange: boolean;
  /** The variables of its own package that it reaches. */
  readonly variables: ReadonlySet<string>;
  /** Whether it reaches into another package, other than by what is `CONTAINED`. */
  readonly reachesOutside: boolean;
}

/** Whether a statement is an `init` function. */
export const isInit = (file: SourceFile, statement: Statement): boolean =>
  statement.form === "function_declaration" && file.declaredIn(statement).at(0)?.name === "init";

/** Finds the steps of one package. */
class StepFinder {
  /** For each top-level name its declarations, and for a type also its methods. */
  private readonly byName = new Map<string, In<Statement>[]>();

  constructor(statements: readonly In<Statement>[]) {
    for (const statement of statements) {
      const names = statement.addsTo
        ? [statement.addsTo]
        : statement.file.declaredIn(statement).map(({ name }) => name);
      for (const name of names) {
        const known = this.byName.get(name) ?? [];
        known.push(statement);
        this.byName.set(name, known);
      }
    }
  }

  /** Undefined for a statement that gives the same whenever it runs, and changes nothing. */
  stepOf(statement: In<Statement>): LoadingStep | undefined {
    const { file } = statement;
    const runsAsInit = isInit(file, statement);
    if (!runsAsInit && statement.form !== "var_declaration") return undefined;
    const mayChange = runsAsInit || statement.runs.some((run) => this.callsCode(file, run));

    const variables = new Set<string>();
    let reachesOutside = false;
    const reached = new Set([statement]);
    for (const current of reached) {
      for (const use of current.file.usesIn(current)) {
        const declarations = this.byName.get(use.name) ?? [];
        if (declarations.some(({ form }) => form === "var_declaration")) variables.add(use.name);
        if (mayChange) for (const declaration of declarations) reached.add(declaration);
        if (declarations.length === 0 && (mayChange || !use.isType)) reachesOutside ||= isOutside(current.file, use);
      }
    }
    if (variables.size === 0 && !reachesOutside) return undefined;
    return { statement, isInit: runsAsInit, mayChange, variables, reachesOutside };
  }

  /** Whether a call is more than a conversion, a built-in function or a `CONTAINED` one. */
  private callsCode(file: SourceFile, run: Run): boolean {
    const callee = file.usesIn(run).at(0);
    if (callee?.from !== run.from) return true;
    const declarations = this.byName.get(callee.name);
    if (!declarations) return isOutside(file, callee);
    const isType = declarations.some(({ form }) => form === "type_declaration");
    const isConversion = isType && file.text[callee.to] === "(" && file.text[run.to - 1] === ")";
    return !isConversion || /\)\s*\./.test(file.slice(run));
  }
}

/** Whether a name that the package does not declare leads to another package's state, or to the program's output. */
function isOutside(file: SourceFile, { name, members }: Use): boolean {
  if (members.length === 0) return name === "print" || name === "println";
  const module = file.importsOf(name).at(0)?.module ?? "";
  return !(Object.hasOwn(CONTAINED, module) && CONTAINED[module].test(members[0].name));
}

/** The steps among all the statements of a package. Variables come before `init`, and otherwise the order is kept. */
export function loadingStepsAmong(statements: readonly In<Statement>[]): LoadingStep[] {
  const finder = new StepFinder(statements);
  const steps = statements.flatMap((statement) => finder.stepOf(statement) ?? []);
  return [...steps.filter((step) => !step.isInit), ...steps.filter((step) => step.isInit)];
}

/** The steps of a package, given its files. Go loads those in the order of their names. */
export function loadingStepsOf(files: readonly SourceFile[]): LoadingStep[] {
  const inOrder = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return loadingStepsAmong(inOrder.flatMap((file) => file.statements.map((statement) => ({ ...statement, file }))));
}
