// Matches names against a glob in time linear in the name. As a regular expression, `*a*a*a*a*b` can run for years.

/** A place in a glob: one that reads a character, or with no `accepts` one that only leads on. */
interface Place {
  readonly id: number;
  readonly accepts?: (char: string) => boolean;
  readonly next: Place[];
}

/** The places that some start of a name can have led to, and where each further character has led from there. */
interface State {
  readonly places: readonly Place[];
  readonly after: Map<string, State>;
}

const MAX_STATES = 10_000;
const anything = () => true;
const inName = (char: string) => char !== "/";

/** For each `{` that has a `}` and a comma of its own, the positions of those commas and of the `}`. */
function alternatives(chars: readonly string[]): Map<number, number[]> {
  const [groups, open] = [new Map<number, number[]>(), [] as number[][]];
  for (let at = 0; at < chars.length; at++) {
    if (chars[at] === "\\") at++;
    else if (chars[at] === "{") open.push([at]);
    else if (chars[at] === ",") open.at(-1)?.push(at);
    else if (chars[at] === "}") {
      const [start, ...commas] = open.pop() ?? [];
      if (commas.length > 0) groups.set(start, [...commas, at]);
    }
  }
  return groups;
}

/** The glob's first place and its last. */
function compile(pattern: string): [first: Place, last: Place] {
  const chars = [...pattern];
  const groups = alternatives(chars);
  let count = 0;
  const place = (from?: Place, accepts?: Place["accepts"]): Place => {
    const made = { id: count++, accepts, next: [] };
    from?.next.push(made);
    return made;
  };
  const repeat = (from: Place, accepts: Place["accepts"]) => {
    const loop = place(from);
    place(loop, accepts).next.push(loop);
    return loop;
  };
  const sequence = (start: Place, from: number, to: number): Place => {
    let last = start;
    for (let at = from; at < to; at++) {
      const [char, ends] = [chars[at], groups.get(at)];
      const isWholeName = char === "*" && chars[at + 1] === "*" && (at === from || chars[at - 1] === "/");
      if (ends) {
        const joined = place();
        for (const [n, end] of ends.entries()) sequence(place(last), (ends[n - 1] ?? at) + 1, end).next.push(joined);
        [last, at] = [joined, ends[ends.length - 1]];
      } else if (isWholeName && at + 2 === to) [last, at] = [repeat(last, anything), at + 1];
      else if (isWholeName && chars[at + 2] === "/") {
        const folders = place(last);
        place(repeat(folders, inName), (next) => next === "/").next.push(folders);
        [last, at] = [place(folders), at + 2];
      } else if (char === "*") last = repeat(last, inName);
      else {
        const plain = char === "\\" && at + 1 < to ? chars[++at] : char;
        last = place(place(last, char === "?" ? inName : (next) => next === plain));
      }
    }
    return last;
  };
  const first = place();
  return [first, place(sequence(first, 0, chars.length))];
}

/** A test of relative paths against `*`, `**`, `?` and `{a,b}`. A backslash makes the next character plain. */
export function matcherOf(pattern: string): (name: string) => boolean {
  const [first, last] = compile(pattern);
  const states = new Map<string, State>();
  const stateOf = (starts: readonly Place[]): State => {
    const reached = new Set(starts);
    for (const { accepts, next } of reached) if (!accepts) for (const place of next) reached.add(place);
    const places = [...reached].filter((place) => place.accepts || place === last).sort((a, b) => a.id - b.id);
    const key = places.map(({ id }) => id).join();
    const state = states.get(key) ?? { places, after: new Map() };
    if (states.size < MAX_STATES) states.set(key, state);
    return state;
  };
  const start = stateOf([first]);
  return (name) => {
    let state = start;
    for (const char of name) {
      const next = state.after.get(char) ?? stateOf(state.places.flatMap((at) => (at.accepts?.(char) ? at.next : [])));
      if (states.size < MAX_STATES) state.after.set(char, next);
      state = next;
      if (state.places.length === 0) return false;
    }
    return state.places.includes(last);
  };
}
