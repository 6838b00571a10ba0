// Tells the type errors that a change has added from those that were there before.
import type { TypeFault, TypeQuestion } from "./question.ts";

/** Gives a key under which an old and a present error are the same. Undefined matches nothing. */
interface Likeness {
  ofOld(error: TypeFault): string | undefined;
  ofPresent(error: TypeFault): string;
}

/**
 * Those of `present` that are none of `old`. An old error is matched by its place. One whose text the change has
 * rewritten or moved is matched by its message in any changed file, and then by its code on the same line.
 */
export function newAmong(
  present: readonly TypeFault[],
  old: readonly TypeFault[],
  { files }: TypeQuestion,
): TypeFault[] {
  const changed = new Map(files.map((file) => [file.path, file]));
  const wasTouched = (error: TypeFault) => changed.get(error.path)?.change.touches(error) === true;

  const byPlace: Likeness = {
    ofOld({ path, from, code }) {
      const file = changed.get(path);
      return `${path} ${file ? file.change.map(from, "right") : from} ${code}`;
    },
    ofPresent: ({ path, from, code }) => `${path} ${from} ${code}`,
  };
  const byMessage: Likeness = {
    ofOld: (error) => (wasTouched(error) ? `true ${error.message}` : undefined),
    ofPresent: ({ path, message }) => `${changed.has(path)} ${message}`,
  };
  const byLine: Likeness = {
    ofOld({ path, doc, from, code }) {
      const { change, after } = changed.get(path) ?? {};
      const lineStart = change?.map(doc.startOf(doc.lineAt(from)), "left");
      return lineStart === undefined ? undefined : `${path} ${after?.lineAt(lineStart)} ${code}`;
    },
    ofPresent: ({ path, doc, from, code }) => `${path} ${doc.lineAt(from)} ${code}`,
  };

  const unmatchedOld = new Set(old);
  const unmatched = new Set(present);
  for (const { ofOld, ofPresent } of [byPlace, byMessage, byLine]) {
    const oldByKey = Map.groupBy(unmatchedOld, ofOld);
    for (const error of unmatched) {
      const twin = oldByKey.get(ofPresent(error))?.pop();
      if (!twin) continue;
      unmatchedOld.delete(twin);
      unmatched.delete(error);
    }
  }
  return [...unmatched];
}
