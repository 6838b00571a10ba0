// A Markdown cell keeps its images as attachments. When its text goes to another cell, so do the images that it shows.
import { unescape as unescapeQuery } from "node:querystring";
import { isDeepStrictEqual } from "node:util";
import type { Span } from "../changes/change.ts";

/** Images by name. */
export type Attachments = Readonly<Record<string, unknown>>;

const REFERENCE = /attachment:([^\s)"'>]+)/g;

/** Each reference to an attachment in a text, with the name as it is spelled there. */
export function referencesIn(text: string): (Span & { readonly name: string })[] {
  return Array.from(text.matchAll(REFERENCE), ({ 0: whole, 1: name, index }) => ({
    from: index,
    to: index + whole.length,
    name,
  }));
}

/** The key that a reference means. Jupyter percent-encodes it there. */
const keyOf = (name: string, attachments: Attachments) =>
  Object.keys(attachments).find((key) => key === name || encodeURI(key) === name);

/** The image that a reference means among `attachments`, if there is one. */
export function imageNamed(name: string, attachments: Attachments = {}): unknown {
  const key = keyOf(name, attachments);
  return key === undefined ? undefined : attachments[key];
}

/**
 * Gives each reference of `source` its image: `images` has them in the order of the references. An image is added to
 * `present`, under a new name if its own is taken. Jupyter names every pasted image `image.png`, so that is common.
 */
export function attach(source: string, images: readonly unknown[], present: Attachments) {
  const attachments = { ...present };
  const waiting = [...images];
  const renamed = source.replace(REFERENCE, (reference, name: string) => {
    const image = waiting.shift();
    if (image === undefined) return reference;
    let freeName = name;
    for (let number = 2; ; number++) {
      const holder = imageNamed(freeName, attachments);
      if (holder === undefined) attachments[decoded(freeName)] = image;
      if (holder === undefined || isDeepStrictEqual(holder, image)) return `attachment:${freeName}`;
      freeName = `${number}-${name}`;
    }
  });
  return { source: renamed, attachments };
}

function decoded(name: string): string {
  const plain = unescapeQuery(name);
  return encodeURI(plain) === name ? plain : name;
}
