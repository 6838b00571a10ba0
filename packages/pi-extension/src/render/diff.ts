// Draws a diff in the terminal.
import type { Theme } from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { diffWords, pairLines } from "@multiedit/text/pairing";
import { type Expansion, linkedPath, type Row, safe } from "./rows.ts";

const COLOURS = { "+": "toolDiffAdded", "-": "toolDiffRemoved", " ": "toolDiffContext" } as const;

interface DiffLine {
  readonly sign: keyof typeof COLOURS;
  readonly number: string;
  text: string;
}

function parseLine(line: string): DiffLine {
  const [, sign = " ", number = "", text = line] = /^([-+ ])( *\d+| +(?= \.\.\.$)) (.*)$/s.exec(line) ?? [];
  return { sign: sign as DiffLine["sign"], number, text: safe(text) };
}

/** Marks the words that differ between each removed line and the added line that it became. */
function highlightWords(removed: readonly DiffLine[], added: readonly DiffLine[], theme: Theme): void {
  const removedTexts = removed.map(({ text }) => text);
  const addedTexts = added.map(({ text }) => text);
  for (const pair of pairLines(removedTexts, addedTexts)) {
    if (pair.removed === undefined || pair.added === undefined) continue;
    const parts = diffWords(removedTexts[pair.removed], addedTexts[pair.added]);
    const highlighted = (side: "removed" | "added") =>
      parts
        .filter(({ kind }) => kind === "same" || kind === side)
        .map(({ kind, text }) => (kind === side ? theme.inverse(text) : text))
        .join("");
    removed[pair.removed].text = highlighted("removed");
    added[pair.added].text = highlighted("added");
  }
}

function colourDiff(lines: readonly DiffLine[], theme: Theme): Row[] {
  for (let start = 0; start < lines.length; start++) {
    // The removed lines are those from `start` to `middle`, and the added ones after them reach to `end`.
    let middle = start;
    while (lines[middle]?.sign === "-") middle++;
    let end = middle;
    while (middle > start && lines[end]?.sign === "+") end++;
    if (end > middle) highlightWords(lines.slice(start, middle), lines.slice(middle, end), theme);
    start = Math.max(start, end - 1);
  }
  return lines.map(({ sign, number, text }) => ({
    gutter: theme.fg(COLOURS[sign], `${sign}${number} `),
    text: theme.fg(COLOURS[sign], text),
  }));
}

/** Each file's name and coloured diff. Collapsed, context and the bodies of whole files make room for the changes. */
export function diffRows(
  { files, omittedFiles }: Pick<EditDetails, "files" | "omittedFiles">,
  cwd: string,
  theme: Theme,
  { expanded }: Expansion,
): Row[] {
  const isBrief = !expanded && files.length > 1;
  const rows = files.flatMap(({ path, status, diff }) => {
    const lines = diff ? diff.split("\n").map(parseLine) : [];
    const count = (sign: "+" | "-") => lines.filter((line) => line.sign === sign).length;
    const isWhole = diff !== "" && !diff.endsWith("\n…");
    const counts = (["+", "-"] as const)
      .filter((sign) => isWhole && count(sign) > 0)
      .map((sign) => theme.fg(COLOURS[sign], sign + count(sign)));
    const title = [
      linkedPath(path, cwd, theme),
      ...(status === "modified" ? [] : [theme.fg("muted", status)]),
      ...counts,
    ].join(" ");
    const body = colourDiff(lines, theme).filter(
      (_, n) => !isBrief || (status === "modified" && lines[n].sign !== " "),
    );
    return [...(isBrief ? [] : [{ text: "" }]), ...(path ? [{ text: title }] : []), ...body];
  });
  return [
    ...(isBrief ? [{ text: "" }] : []),
    ...rows,
    ...(omittedFiles ? [{ text: theme.fg("muted", `and ${omittedFiles} more file(s)`) }] : []),
  ];
}
