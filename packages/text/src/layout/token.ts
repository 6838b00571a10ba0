/** A token that means something. Its `key` is equal for all its spellings, and has no newline. */
export interface Token {
  readonly key: string;
  readonly line: number;
  /** The lines that it stands for, with the meaningless signs that cling to it. */
  readonly first: number;
  last: number;
  /** Set if an optional comma follows, without which a line put after it could silently run into it. */
  hasComma?: boolean;
}
