import { blocksAround } from "./blocks.ts";
import { cssFaults } from "./css.ts";
import { jsonFaults } from "./json.ts";
import { pythonFaults } from "./python.ts";
import { scriptFaults } from "./script.ts";
import { search } from "./search.ts";
import { htmlFaults, treeFaults, treeOf } from "./tree.ts";

const grammarFaults = (language: string, text: string) => treeFaults(treeOf(language, text));

/** What the helper process can be asked. */
export const jobs = {
  blocksAround,
  cssFaults,
  grammarFaults,
  htmlFaults,
  jsonFaults,
  pythonFaults,
  scriptFaults,
  search,
};

export type Jobs = typeof jobs;
