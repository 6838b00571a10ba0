// Python's syntax errors, by Ruff's parser.
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { Doc } from "@multiedit/text";
import type { Fault } from "../types.ts";
import { lineFaults } from "./python-lines.ts";

/** Errors of Python's compiler that Ruff reports as lint rules, such as a `return` outside a function. */
const RULES = [
  "F404",
  "F406",
  "F407",
  "F621",
  "F622",
  "F701",
  "F702",
  "F704",
  "F706",
  "F707",
  "PLE0115",
  "PLE0117",
  "PLE0118",
  "PLE1142",
  "PLE1700",
];

const ruff = new Workspace({ "target-version": "py314", lint: { select: RULES } }, PositionEncoding.Utf16);

/** What Python 3.14's compiler would refuse in a text, in order. */
export function pythonFaults(text: string): Fault[] {
  // A comment can switch rules off, which Python would not heed.
  const unsilenced = text.replace(/#.*/g, (rest) => rest.replace(/noq(?=a)|ruf(?=f\s*:)/gi, "xxx"));
  const doc = new Doc(text);
  const offsetOf = ({ row, column }: Diagnostic["start_location"]) =>
    Math.min(text.length, doc.startOf(row - 1) + column - 1);
  const faults = (ruff.check(unsilenced) as Diagnostic[])
    .map(({ message, start_location, end_location }) => ({
      from: offsetOf(start_location),
      to: offsetOf(end_location),
      message,
    }))
    .sort((a, b) => a.from - b.from);
  return faults.length > 0 ? faults : lineFaults(text);
}
