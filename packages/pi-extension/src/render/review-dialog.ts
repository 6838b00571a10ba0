// A change as a diff that scrolls, above a row of choices.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { matchesKey, truncateToWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import type { Review } from "@multiedit/editor";
import { diffRows } from "./diff.ts";
import { drawRows, safe } from "./rows.ts";

/** Lines of the terminal that pi's own footer and status need. */
const RESERVED = 7;

/** The choice that the user makes, or undefined if they cancel or the call is aborted. */
export function reviewDialog(
  { ui, cwd }: ExtensionContext,
  review: Review,
  choices: readonly string[],
  signal?: AbortSignal,
): Promise<string | undefined> {
  return ui.custom<string | undefined>((tui, theme, _keys, done) => {
    const cancel = () => done(undefined);
    signal?.addEventListener("abort", cancel);
    const diff = drawRows(diffRows(review, cwd, theme, { expanded: true }).slice(1), theme);
    let top = 0;
    let height = 1;
    let chosen = 0;
    const scrolls = () =>
      ({ up: -1, down: 1, pageUp: -height, pageDown: height, space: height, home: -Infinity, end: Infinity }) as const;
    return {
      render(width) {
        const lines = diff.render(width);
        const labels = choices.map((choice, n) => (n === chosen ? theme.inverse(`[${choice}]`) : ` ${choice} `));
        const keys = theme.fg("dim", "↑↓ space scroll · ←→ choose · enter confirm · esc reject");
        const wrapped = (row: string) => wrapTextWithAnsi(row, width);
        const head = wrapped(theme.bold(safe(review.summary)));
        const foot = [...wrapped(labels.join(" ")), ...wrapped(keys)];
        height = Math.max(3, tui.terminal.rows - RESERVED - head.length - foot.length - 2);
        top = Math.max(0, Math.min(top, lines.length - height));
        const end = Math.min(lines.length, top + height);
        const rule = (label: string) => truncateToWidth(theme.fg("border", `─${label}`.padEnd(width, "─")), width, "");
        return [
          ...head,
          rule(""),
          ...lines.slice(top, end),
          rule(lines.length > height ? ` ${top + 1}-${end} of ${lines.length} ` : ""),
          ...foot,
        ];
      },
      handleInput(data) {
        if (matchesKey(data, "enter")) return done(choices[chosen]);
        if (matchesKey(data, "escape") || matchesKey(data, "ctrl+c")) return cancel();
        if (matchesKey(data, "right") || matchesKey(data, "tab")) chosen = (chosen + 1) % choices.length;
        if (matchesKey(data, "left")) chosen = (chosen + choices.length - 1) % choices.length;
        for (const [key, lines] of Object.entries(scrolls()))
          if (matchesKey(data, key as keyof ReturnType<typeof scrolls>))
            top = Math.max(0, Math.min(top + lines, Number.MAX_SAFE_INTEGER));
        tui.requestRender();
      },
      invalidate: () => diff.invalidate(),
      dispose: () => signal?.removeEventListener("abort", cancel),
    };
  });
}
