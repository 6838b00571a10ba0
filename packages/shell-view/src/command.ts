// Splits a shell command into its pipelines, without running it.
import { absolutePath } from "@multiedit/files";
import { parse } from "shell-quote";

/** Marks a word that the shell expands, so that its value is unknown here. */
export const EXPANDED = "\0";

/** Commands joined by pipes, and the folder that they ran in. */
export interface Pipeline {
  readonly cwd: string;
  /** Each command as its words. */
  readonly stages: readonly (readonly string[])[];
}

/** A whole command line. */
export interface Command {
  readonly pipelines: readonly Pipeline[];
  /** Nothing but words, pipes, `&&` and `;`. */
  readonly isPlain: boolean;
}

const QUOTED_OR_NEWLINE = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?<!\S)#[^\n]*|\n/gs;

/** The pipelines of a command. Undefined when it cannot be read, or the folder of one of them cannot be told. */
export function parseCommand(command: string, startedIn: string): Command | undefined {
  let isPlain = !/`|\$\(/.test(command.replace(/'[^']*'|\\./g, ""));
  // The word parser takes a newline for a space, and a comment for the end of the input.
  const oneLine = command.replace(QUOTED_OR_NEWLINE, (token) => {
    if (token === "\n") return " ; ";
    return token === "\\\n" || token[0] === "#" ? "" : token;
  });
  let tokens: (string | { op: string; pattern?: string } | { comment: string })[];
  try {
    tokens = parse(oneLine, (name) => (name === "" ? "$" : EXPANDED));
  } catch {
    return undefined;
  }

  const pipelines: Pipeline[] = [];
  const outerFolders: string[] = [];
  let cwd = startedIn;
  let stages: string[][] = [[]];
  for (const token of [...tokens, { op: ";" } as const]) {
    const words = stages[stages.length - 1];
    if (typeof token === "string") words.push(token);
    else if (!("op" in token)) isPlain = false;
    else if (token.op === "glob") words.push(token.pattern + EXPANDED);
    else if (token.op === "|") stages.push([]);
    else if (/[<>]/.test(token.op)) isPlain = false;
    else {
      if (token.op !== ";" && token.op !== "&&") isPlain = false;
      const [program, folder] = stages[0];
      if (program === "pushd" || program === "popd") return undefined;
      if (program === "cd") {
        if (!folder || folder.startsWith("-") || folder.includes(EXPANDED) || stages.length > 1) return undefined;
        cwd = absolutePath(cwd, folder);
      } else if (program !== undefined) pipelines.push({ cwd, stages });
      if (token.op === "(") outerFolders.push(cwd);
      if (token.op === ")") cwd = outerFolders.pop() ?? cwd;
      stages = [[]];
    }
  }
  return { pipelines, isPlain };
}
