// The errors in the scripts of a Vue or Svelte file.
import type { ParseError } from "../../types.ts";
import { errorsIn as scriptErrors } from "../typescript/errors.ts";
import { scriptsIn } from "./embedded.ts";

/** A script may export what its template defines. */
export const errorsIn = (text: string): ParseError[] =>
  scriptsIn(text).flatMap(({ from, to, path }) =>
    scriptErrors(text.slice(from, to), { path })
      .filter(({ message }) => !/^Export .* is not defined/.test(message))
      .map((error) => ({ ...error, from: from + error.from, to: from + error.to })),
  );
