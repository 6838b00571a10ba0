// Longest common subsequences of lines.
const UP = 1;
const DIAGONAL = 2;
const LEFT = 4;

/** Work on one stretch is linear in its length, and its table never passes 32 MB. */
const cellBudget = (lines: number) => Math.min(256 * lines, 32_000_000);

/**
 * The two outermost longest common subsequences, as `a`'s index to `b`'s or -1. Every other one lies between them,
 * so a match that they share is in all.
 */
export interface Extremes {
  readonly earliest: Int32Array;
  readonly latest: Int32Array;
}

/** The outermost best matchings of two sequences. Undefined when finding them would take too much memory. */
export function extremeMatchings(a: Int32Array, b: Int32Array): Extremes | undefined {
  const surplus = b.length - a.length;
  // A band with this slack holds every path of at most |surplus| + 2 × slack insertions and deletions.
  for (let slack = 1; ; ) {
    const width = Math.min(Math.abs(surplus) + 2 * slack + 1, b.length + 1);
    if (width * a.length > cellBudget(a.length + b.length)) return undefined;
    const band = new Band(a, b, Math.min(0, surplus) - slack, width);
    const slackNeeded = Math.min(a.length, b.length) - band.fill();
    if (slackNeeded <= slack || width > b.length) return { earliest: band.trace(LEFT), latest: band.trace(UP) };
    slack = Math.min(slackNeeded, slack * 4);
  }
}

/** A diagonal strip of the LCS table. Each cell holds the moves by which a best path enters it. */
class Band {
  private readonly a: Int32Array;
  private readonly b: Int32Array;
  private readonly lowest: number;
  private readonly width: number;
  private readonly moves: Uint8Array;

  constructor(a: Int32Array, b: Int32Array, lowest: number, width: number) {
    this.a = a;
    this.b = b;
    this.lowest = lowest;
    this.width = width;
    this.moves = new Uint8Array(a.length * width);
  }

  private firstColumn(row: number): number {
    return Math.max(0, Math.min(row + this.lowest, this.b.length + 1 - this.width));
  }

  /** Returns the length of the longest common subsequence inside the band. */
  fill(): number {
    const { a, b, width, moves } = this;
    let above = new Int32Array(width);
    let current = new Int32Array(width);
    for (let row = 1; row <= a.length; row++) {
      const first = this.firstColumn(row);
      const shift = first - this.firstColumn(row - 1);
      for (let k = 0; k < width; k++) {
        const over = k + shift;
        const up = over < width ? above[over] : -1;
        const left = k > 0 ? current[k - 1] : -1;
        const diagonal = over > 0 && a[row - 1] === b[first + k - 1] ? above[over - 1] + 1 : -1;
        const best = Math.max(up, left, diagonal);
        current[k] = best;
        moves[(row - 1) * width + k] =
          (up === best ? UP : 0) | (diagonal === best ? DIAGONAL : 0) | (left === best ? LEFT : 0);
      }
      const finished = current;
      current = above;
      above = finished;
    }
    return above[b.length - this.firstColumn(a.length)];
  }

  /** Follows a best path back from the end. Where there is a choice, it takes the `preferred` move. */
  trace(preferred: number): Int32Array {
    const matching = new Int32Array(this.a.length).fill(-1);
    for (let row = this.a.length, column = this.b.length; row > 0 && column > 0; ) {
      const moves = this.moves[(row - 1) * this.width + column - this.firstColumn(row)];
      const move = moves & preferred || moves & DIAGONAL || moves;
      if (move === DIAGONAL) matching[--row] = --column;
      else if (move === UP) row--;
      else column--;
    }
    return matching;
  }
}
