// The items that search, parse or cover many files. This code is loaded on first use.
import type { ReadItem } from "../../tools.ts";
import type { Answer, Miss } from "../answer.ts";
import type { Clues } from "../clues.ts";
import type { Reading } from "../reading.ts";
import { type Scope, withoutBlocked } from "../scope.ts";
import { cluesToNames } from "./declarations.ts";
import { answerFiles } from "./files.ts";
import { answerFind, cluesToPattern } from "./find.ts";
import { answerOutline, answerSymbol } from "./symbols.ts";
import { answerUses } from "./uses.ts";

/** What a file must hold to have a part in an item's answer. With `symbol`, `find` looks only in its declarations. */
export function cluesOf({ symbol, find }: ReadItem): Clues | undefined {
  if (symbol) return cluesToNames(symbol);
  return find ? cluesToPattern(find) : undefined;
}

/** Answers any item but one for the lines of a single file. */
export async function answerSearch(reading: Reading, item: ReadItem, covered: Scope): Promise<Answer | Miss> {
  // The argument `glob` promises guards each of its files.
  const scope = item.glob ? await withoutBlocked(reading, covered) : covered;
  if (scope.paths.length === 0 && covered.paths.length > 0)
    return { code: "E_BLOCKED", message: scope.notes.join(" ") };
  if ((item.symbol || item.outline) && !reading.call.syntax?.outline)
    return { code: "E_BAD_REQUEST", message: "`symbol` and `outline` are not available: the editor has no parser." };

  if (item.find) return answerFind(reading, item, item.find, scope);
  if (item.symbol && item.uses) return answerUses(reading, item, item.symbol, scope);
  if (item.symbol) return answerSymbol(reading, item, item.symbol, scope);
  if (item.outline) return answerOutline(reading, item, scope);
  return answerFiles(reading, item, scope);
}
