// The child process in which slow regular expressions run.
import { serveJobs } from "../jobs/serve.ts";

/** What a template needs of a match. */
export interface Match {
  readonly index: number;
  readonly parts: readonly (string | undefined)[];
  readonly groups?: Readonly<Record<string, string | undefined>>;
}

type Pattern = Pick<RegExp, "source" | "flags">;

/**
 * Whether the engine gets through a text. Bun reports a search that it gave up on as not matching. The alternative
 * that is added here matches at the end of any text, so a search that ends without it has given up.
 */
function reachesEnd({ source, flags }: Pattern, text: string): boolean {
  let lastIndex = -1;
  for (const match of text.matchAll(new RegExp(`(?:${source})|(?![\\s\\S])`, flags))) lastIndex = match.index;
  return lastIndex === text.length;
}

const jobs = {
  /** Answers once the process is up, so that its start does not count against a pattern's time. */
  start: () => true,

  /** The matches in each text, at most `limit` in all. Undefined if the engine gave up. */
  search(pattern: Pattern, texts: readonly string[], limit: number): Match[][] | undefined {
    if (process.versions.bun && !texts.every((text) => reachesEnd(pattern, text))) return undefined;
    let count = 0;
    return texts.map((text) => {
      const matches: Match[] = [];
      for (const match of text.matchAll(new RegExp(pattern.source, pattern.flags))) {
        if (count === limit) break;
        count++;
        matches.push({ index: match.index, parts: [...match], groups: match.groups });
      }
      return matches;
    });
  },
};

export type RegexJobs = typeof jobs;

serveJobs(jobs);
