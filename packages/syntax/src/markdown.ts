import type { Doc } from "@multiedit/text";
import type { Block } from "./types.ts";

/** The sections around `line`, outermost first. A `#` inside fenced code is no heading. */
export function sectionsAround(doc: Doc, line: number): Block[] {
  const open: { label: string; from: number; to: number; level: number }[] = [];
  let fence: string | undefined;
  for (let at = 0; at < doc.lineCount; at++) {
    const text = doc.line(at);
    const marker = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (marker) fence = fence === undefined ? marker : marker.startsWith(fence) ? undefined : fence;
    const level = fence === undefined ? /^#{1,6}(?=\s)/.exec(text)?.[0].length : undefined;
    if (!level) continue;
    if (at <= line) {
      while ((open.at(-1)?.level ?? 0) >= level) open.pop();
      open.push({ label: text.trim().slice(0, 80), from: at, to: doc.lineCount, level });
    } else for (const section of open) if (section.level >= level) section.to = Math.min(section.to, at);
  }
  return open.map(({ label, from, to }) => ({ label, from, to }));
}
