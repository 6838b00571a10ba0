// The errors of a notebook: in its JSON, what nbformat 4 forbids; in its cells, what IPython would refuse.
import type { ParseError } from "../../types.ts";
import { errorsIn as jsonErrors } from "../json/errors.ts";
import { errorsIn as pythonErrors } from "../python/errors.ts";
import { codeCells, withoutMagics } from "./embedded.ts";
import { faultsOf } from "./nbformat.ts";

function cellErrors(code: string): ParseError[] {
  // A cell may `await` at its top level.
  const errorsOf = (source: string) =>
    pythonErrors(source).filter(({ message }) => !/(await|async).*(outside|async function)/i.test(message));
  return errorsOf(code).length > 0 ? errorsOf(withoutMagics(code)) : [];
}

/** `text` is the JSON, unless it starts as cells do. */
export function errorsIn(text: string): ParseError[] {
  if (text.startsWith("# %%"))
    return codeCells(text).flatMap(({ from, to }) =>
      cellErrors(text.slice(from, to)).map((error) => ({
        ...error,
        from: from + Math.min(error.from, to - from - 1),
        to: from + error.to,
      })),
    );
  try {
    return faultsOf(JSON.parse(text)).map((fault) => ({ from: 0, to: 0, message: `no valid notebook: ${fault}` }));
  } catch {
    return jsonErrors(text, { isLax: false });
  }
}
