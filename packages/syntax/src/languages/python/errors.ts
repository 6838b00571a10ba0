// Python's syntax errors, by Ruff's parser.

import type { ParseError } from "../../types.ts";
import { lineErrors } from "./line-errors.ts";
import { linter } from "./ruff.ts";

/** Errors of Python's compiler that Ruff reports as lint rules, such as a `return` outside a function. */
const lint = linter(
  "F404 F406 F407 F621 F622 F701 F702 F704 F706 F707 PLE0115 PLE0117 PLE0118 PLE1142 PLE1700".split(" "),
);

/** What Python 3.14's compiler would refuse in a text, in order. */
export function errorsIn(text: string): ParseError[] {
  // A comment can switch rules off, which Python would not heed.
  const unsilenced = text.replace(/#.*/g, (rest) => rest.replace(/noq(?=a)|ruf(?=f\s*:)/gi, "xxx"));
  const errors = lint(unsilenced);
  return errors.length > 0 ? errors : lineErrors(text);
}
