// The Python in a notebook's cells.
import { cellsOfText, type Span } from "@multiedit/text";
import { blanked, type Embedded, keeping } from "../../embedded.ts";

/** IPython's own lines: a magic, a shell command or a question, perhaps assigned, with the lines that continue it. */
const MAGIC = /(?<=^[ \t]*(?:[\w., ]+= *)?)(?:%{1,2}[A-Za-z]|!(?!=)|\?)(?:.*\\\n)*.*|(?<=^[ \t]*)[\w.*]+\?{1,2} *$/gm;
/** A magic for a whole cell whose body is not Python. */
const FOREIGN = /^\s*%%(?!(time|timeit|capture|prun|debug)\b)/;

/** The code of a cell, in which a number stands for each line that only IPython takes. */
export const withoutMagics = (code: string): string =>
  FOREIGN.test(code)
    ? blanked(code)
    : code.replace(MAGIC, (magic) => (/"""|'''/.test(magic) ? magic : `0${blanked(magic.slice(1))}`));

/** Where the code cells are. */
export const codeCells = (text: string): Span[] =>
  cellsOfText(text).filter(({ type, from, to }) => type === "code" && from < to);

export function codeIn(text: string): Embedded {
  const cells = codeCells(text).map(({ from, to }) => ({ from, to, code: withoutMagics(text.slice(from, to)) }));
  return { path: "cells.py", text: keeping(text, cells) };
}
