// Lays the answers of a call out on one page: each gets a fair share of it, and no line is shown twice.
import { few, type Span, spansOfLines } from "@multiedit/text";
import type { Call } from "../call.ts";
import { encodingNotes } from "../report/encodings.ts";
import { lineNumbers } from "../report/text.ts";
import { type Answer, type Cut, type Excerpt, isExcerpt, type RowList, type TextFile } from "./answer.ts";
import { MAX_LINES, type ReadBlock } from "./outcome.ts";
import { Room, sizeOf } from "./room.ts";
import { describeControls, rowAt } from "./rows.ts";
import { SeenLines } from "./seen-lines.ts";

/** Kept free for each of several items, to say where it was cut. */
const CUT_NOTE_BYTES = 120;

/** Some lines of the page. A host may put a blank line before one that `startsSection`. */
export interface Block extends Pick<ReadBlock, "code"> {
  readonly text: string;
  readonly startsSection?: boolean;
}

const noteBlock = (text: string): Block => ({ text, startsSection: true });

/**
 * Where two answers have the same line, the one of lower rank shows it. So a declaration has no hole where a search
 * matched in it, and a line that is wanted with its anchor gets that.
 */
function rankOf({ parts }: Answer): number {
  const excerpt = parts.find(isExcerpt);
  if (!excerpt) return 2;
  return excerpt.labels === "none" ? 1 : 0;
}

/** The answer to one call of `read`. */
export class Page {
  private readonly call: Call;
  private readonly byVersion = new Map<string, SeenLines>();
  /** The first row of a lone item is shown whatever its size, so that paging always gets further. */
  private owesRow = false;

  constructor(call: Call) {
    this.call = call;
  }

  /** What the page shows of each file. */
  get seen(): SeenLines[] {
    return [...this.byVersion.values()];
  }

  /** The blocks of all answers, in their order. */
  async layOut(answers: readonly Answer[]): Promise<Block[]> {
    this.owesRow = answers.length === 1;
    const reserved = (answers.length - 1) * CUT_NOTE_BYTES;
    const room = new Room({ bytes: this.call.pageBytes - reserved, lines: MAX_LINES });
    for (const { preface = [], notes } of answers) for (const line of [...preface, ...notes]) room.take(line);

    const ranked = answers.toSorted((a, b) => rankOf(a) - rankOf(b));
    const sizes = ranked.map(sizeOf);
    const blocks = new Map<Answer, Block[]>();
    for (const [n, answer] of ranked.entries())
      blocks.set(answer, await this.layOutAnswer(answer, room.shareBeside(sizes.slice(n + 1))));

    const encodings = encodingNotes(this.seen.map(({ file }) => file)).map((note) => ({ text: `[${note}]` }));
    return [...encodings, ...answers.flatMap((answer) => blocks.get(answer) ?? [])];
  }

  private async layOutAnswer(answer: Answer, room: Room): Promise<Block[]> {
    const blocks: Block[] = (answer.preface ?? []).map((text) => ({ text }));
    const partsByFile = [...Map.groupBy(answer.parts, ({ file }) => file)];
    let cut: Cut | undefined;
    let filesLeft = partsByFile.length;
    for (const [file, parts] of partsByFile) {
      const excerpted: Span[] = [];
      for (const part of parts) {
        cut = isExcerpt(part) ? await this.addExcerpt(blocks, part, room) : this.addRows(blocks, part, room);
        if (isExcerpt(part)) excerpted.push({ from: part.span.from, to: cut?.line ?? part.span.to });
        if (cut) break;
      }
      for (const note of describeControls(file.doc, excerpted)) {
        room.take(note);
        blocks.push(noteBlock(note));
      }
      filesLeft--;
      if (cut) break;
    }

    const more = filesLeft > 0 ? `; ${filesLeft} more file(s) are left out` : "";
    const usualEnding = cut ? [`[Cut at the page limit, before line ${cut.line + 1} of ${cut.file.name}${more}.]`] : [];
    const ending = answer.ending?.(cut) ?? usualEnding;
    return [...blocks, ...[...ending, ...answer.notes].map(noteBlock)];
  }

  /** Adds each stretch of an excerpt that has not been shown yet, under a heading of its own. */
  private async addExcerpt(blocks: Block[], excerpt: Excerpt, room: Room): Promise<Cut | undefined> {
    const { file, span, labels } = excerpt;
    const seen = this.seenOf(file);
    const addSection = async (shown: Span, rows: readonly string[]) => {
      const heading = await excerpt.heading(shown);
      if (heading) room.take(heading);
      if (heading) blocks.push(noteBlock(heading));
      if (rows.length > 0) blocks.push({ text: rows.join("\n"), code: { name: file.name, labels } });
    };
    if (span.from === span.to) await addSection(span, []);

    let next = span.from;
    while (next < span.to) {
      const from = next;
      if (seen.has(next)) {
        while (next < span.to && seen.has(next)) next++;
        const note = `[${file.name} ${lineNumbers({ from, to: next })}: see above or below]`;
        if (!room.fits(note)) return { file, line: from };
        room.take(note);
        blocks.push(noteBlock(note));
        continue;
      }
      const rows: string[] = [];
      while (next < span.to && !seen.has(next)) {
        const row = rowAt(this.call, file.path, file.doc, next, { raw: labels === "none" });
        if (!this.takeRow(room, row.text)) break;
        rows.push(row.text);
        if (row.whole) (labels === "none" ? seen.plain : seen.labelled).add(next);
        else if (labels !== "none") seen.shortened.add(next);
        next = Math.min(span.to, row.to);
      }
      if (rows.length > 0) await addSection({ from, to: next }, rows);
      if (next < span.to && !seen.has(next)) return { file, line: next };
    }
    return undefined;
  }

  /** Adds single rows. Of a line that has been shown already, only the number is given. */
  private addRows(blocks: Block[], { file, heading, labels, rows }: RowList, room: Room): Cut | undefined {
    if (!this.owesRow && !room.fits(heading)) return { file, line: rows[0]?.line ?? 0 };
    room.take(heading);
    const seen = this.seenOf(file);
    const shown: string[] = [];
    const repeated: number[] = [];
    let cut: Cut | undefined;
    for (const { text, line, gives } of rows) {
      if (seen.has(line)) {
        repeated.push(line);
        continue;
      }
      if (!this.takeRow(room, text)) {
        cut = { file, line };
        break;
      }
      shown.push(text);
      if (gives === "line") seen.labelled.add(line);
      else if (gives === "label") seen.shortened.add(line);
    }
    blocks.push(noteBlock(heading));
    if (shown.length > 0) blocks.push({ text: shown.join("\n"), code: { name: file.name, labels } });
    if (repeated.length > 0) {
      const note = `[${few(spansOfLines(repeated).map(lineNumbers), 20)}: see above or below]`;
      room.take(note);
      blocks.push({ text: note });
      for (const line of repeated) seen.labelled.add(line);
    }
    return cut;
  }

  private takeRow(room: Room, row: string): boolean {
    if (!this.owesRow && !room.fits(row)) return false;
    this.owesRow = false;
    room.take(row, { isRow: true });
    return true;
  }

  /** Two items may have read a file on either side of someone's change to it, so its version is part of the key. */
  private seenOf(file: TextFile): SeenLines {
    const key = `${file.path}\0${file.doc.digest}\0${file.doc.text.length}`;
    const seen = this.byVersion.get(key) ?? new SeenLines(file);
    this.byVersion.set(key, seen);
    return seen;
  }
}
