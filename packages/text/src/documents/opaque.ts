// Binary files, links and folders as documents.

import { isNotebookPath, Notebook } from "../notebook/notebook.ts";
import { Doc, type OpaqueKind } from "./doc.ts";

/** What is not text, in the place of a `Doc`: it has no lines, and can only be moved, copied or deleted whole. */
export class Opaque extends Doc {
  override readonly kind: OpaqueKind;
  private readonly content: Uint8Array;

  /** A link's bytes are its target. A folder has none. */
  constructor(kind: OpaqueKind, bytes: Uint8Array = new Uint8Array()) {
    super("");
    this.kind = kind;
    this.content = bytes;
  }

  override get bytes(): Uint8Array {
    return this.content;
  }
}

/** The document for any content: text if it can be read as text, as by `Doc.decode`, and cells at a notebook's path. */
export function docOf(
  content: { readonly bytes: Uint8Array; readonly kind?: OpaqueKind },
  legacy?: string,
  path?: string,
): Doc {
  if (content instanceof Doc) return content;
  const { bytes, kind } = content;
  const doc = (kind ? undefined : Doc.decode(bytes, legacy, path)) ?? new Opaque(kind ?? "binary", bytes);
  return isNotebookPath(path ?? "") ? Notebook.orJson(doc) : doc;
}
