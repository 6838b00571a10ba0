// Whether a new name would meet its twin behind `export *`. One of the two would be hidden, and no server says so.
import { displayPath } from "@multiedit/files";
import { wholeWords } from "@multiedit/text";
import type { StepFailure } from "../failures.ts";
import type { Renaming } from "./follow-up.ts";
import type { Texts } from "./port.ts";

const DECLARES =
  /(?:^|\n)export\s+(?:(?:declare|abstract|async|const|let|var|function|class|interface|type|enum|namespace|\* as)[\s*]+)+$/;
const LISTS = /(?:^|\n)export\s*(?:(?:type|const|let|var)\s*)?[{[][^{}[\]]*$/;

const exportsName = (text: string, name: string) =>
  wholeWords(text, name).some((at) => {
    const [before, after] = [
      text.slice(Math.max(0, at - 2000), at),
      text.slice(at + name.length, at + name.length + 200),
    ];
    return DECLARES.test(before) || (LISTS.test(before) && /^\s*[,}\]=]/.test(after));
  });

/** `holders` are the texts, before the rename, of all files that have either name. */
export async function barrelCollisionOf(
  { server, proposal, name, newName, signal }: Renaming,
  holders: Texts,
  cwd: string,
): Promise<StepFailure | undefined> {
  const exporting = (word: string) => [...holders].filter(([, text]) => exportsName(text, word)).map(([path]) => path);
  const others = exporting(newName);
  if (!server.withBarrels || others.length === 0) return undefined;
  const own = exporting(name).filter(
    (path) => exportsName(proposal.texts.get(path) ?? "", newName) && !others.includes(path),
  );
  if (own.length === 0) return undefined;
  const theirs = new Set(await server.withBarrels(holders, others, signal));
  const shared = (await server.withBarrels(holders, own, signal)).find((path) => theirs.has(path));
  return shared === undefined
    ? undefined
    : { reason: "name-taken", detail: `${displayPath(cwd, shared)} would export two things as ${newName}` };
}
