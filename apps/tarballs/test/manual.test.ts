// The README shows what `npm start` prints, and every link in the manual leads somewhere.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run } from "../src/pack.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const prose = (path) => read(path).replace(/```.*?```/gs, "");

test("the README's refactor and its result are the demo's", () => {
  const [, request, result] = /```json\n(.*?)```.*?```text\n(.*?)```/s.exec(read("README.md"));
  const [, sent, answer] = /(\{.*\})\s+and bash.*in that order:\s+(.*)/s.exec(
    run(ROOT, "node", "packages/testkit/src/demo.ts"),
  );
  expect([JSON.parse(request), result]).toEqual([JSON.parse(sent), answer]);
});

test("no link is broken", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const sections = (path) => Array.from(prose(path).matchAll(/^#+ (.*)/gm), ([, heading]) => slug(heading));
  const pages = run(ROOT, "git", "ls-files", "*.md").trim().split("\n");
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, section]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(ROOT, target)) && (!section || sections(target).includes(section))
        ? []
        : `${page} ${link}`;
    }),
  );
  expect([pages.length > 10, broken]).toEqual([true, []]);
});
