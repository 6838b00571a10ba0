// The arguments of `read`, and what a model is told of them.
import { boolean, object, string } from "./schema.ts";

/** Lines to read: from `offset` on, or around an anchor. */
export interface ReadWindow {
  offset?: number;
  limit?: number;
  around?: string;
  radius?: number;
}

/** One thing to find or show. */
export interface ReadItem {
  /** A file, a folder or a glob. */
  path: string;
  /** One name, or several with commas. */
  symbol?: string;
  find?: string;
  uses?: boolean;
  whole?: boolean;
  outline?: boolean;
  /** Ranges such as `1-20,80-95`. `80-` goes to the end, and `-30` is the last thirty. */
  lines?: string;
  anchors?: boolean;
  /** Set to the same text as `path`, if that must be taken for a glob. */
  glob?: string;
  offset?: number;
  limit?: number;
  windows?: ReadWindow[];
  raw?: boolean;
  /** Why the item cannot be read. Repair adds this. */
  invalid?: string;
}

/**
 * One call of `read`. Without `items` it is its own item, in the form of pi's `read`, and has anchors unless it is `raw`.
 * With them, `path` is only for guards that look there.
 */
export interface ReadArguments extends ReadItem {
  items?: ReadItem[];
  /** Keys that repair dropped. */
  ignored?: string[];
}

/** The declaration of `read`. */
export const READ_TOOL = {
  name: "read",
  description: `Find and show code, many items in one call.
path: file, image, folder or glob (default: the project); alone, the file or a list.
symbol: declarations (a, B.c), tests or headings; narrows find, outline.
find: JavaScript regex; matching lines. uses: lines that refer to symbol. whole: their declarations.
outline: names and spans. lines: "1-20,80-95", or "-30" for the last. anchors: label lines for edit.`,
  parameters: object({
    items: {
      type: "array",
      items: object({
        path: string,
        symbol: string,
        find: string,
        uses: boolean,
        whole: boolean,
        outline: boolean,
        lines: string,
        anchors: boolean,
      }),
    },
  }),
};
