// One commit with every kind of file in it, and a way to interfere with its n-th I/O call.
import { chmodSync, linkSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { Committer, Store, systemCalls } from "../src/index.ts";

export const OLD = {
  "a.txt": "a1",
  "linked.txt": "linked one",
  "twin.txt": "linked one",
  "gone.sh": "gone",
  "empty.txt": "",
};
export const NEW = { "a.txt": "a2", "linked.txt": "l2", "twin.txt": "l2", "d/e/new.txt": "new", "empty.txt": "filled" };

export function prepare() {
  const { "twin.txt": _, ...files } = OLD;
  const root = workspace(files);
  linkSync(join(root, "linked.txt"), join(root, "twin.txt"));
  chmodSync(join(root, "gone.sh"), 0o751);
  return { root, state: workspace() };
}

const content = (text) => (text === undefined ? undefined : Doc.of(text));

export const changesIn = (root) =>
  ["gone.sh", "a.txt", "linked.txt", "d/e/new.txt", "empty.txt"].map((name) => ({
    path: join(root, name),
    before: content(OLD[name]),
    after: content(NEW[name]),
  }));

/** A committer that calls `interfere(name, args)` before each system call and each write to the journal. */
export async function open({ root, state }, interfere = () => undefined, onRecovered = undefined) {
  const store = await Store.open(state);
  const watched =
    (name, call) =>
    (...args) => {
      interfere(name, args);
      return call(...args);
    };
  for (const name of ["begin", "prove", "retire", "discard", "keepCopy", "unmark"]) {
    const method = store[name].bind(store);
    store[name] = watched(name, method);
  }
  const calls = Object.fromEntries(Object.entries(systemCalls).map(([name, call]) => [name, watched(name, call)]));
  return { store, committer: new Committer({ workspace: root, store, systemCalls: calls, onRecovered }) };
}

export const fault = (code) => Object.assign(new Error(code), { code });

/** Starts anew in the place, and gives what recovery reported. */
export async function recover(place) {
  const reports = [];
  const { store, committer } = await open(place, undefined, (report) => reports.push(report));
  await committer.recover();
  const left = [...store.pending(), ...store.marked()];
  store.close();
  if (left.length > 0) throw new Error("recovery left a journal entry or a marker");
  return reports;
}
