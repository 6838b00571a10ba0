// The shapes that nbformat 4 requires.

type Fields = Record<string, unknown>;
/** The test of each member. One whose name ends in `?` may be absent. */
type Shape = Record<string, (value: unknown) => boolean>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isString = (value: unknown) => typeof value === "string";
const isList = (value: unknown) => Array.isArray(value) && value.every(isString);
const isText = (value: unknown) => isString(value) || isList(value);
const isCount = (value: unknown) => value === null || (Number.isInteger(value) && Number(value) >= 0);
const isBundle = (value: unknown) =>
  isObject(value) && Object.entries(value).every(([type, data]) => /[/+]json$/.test(type) || isText(data));
const having = (value: unknown, ...keys: string[]) =>
  value === undefined || (isObject(value) && keys.every((key) => isString(value[key])));

const BOOK: Shape = {
  cells: Array.isArray,
  metadata: (value) =>
    isObject(value) && having(value.kernelspec, "name", "display_name") && having(value.language_info, "name"),
  nbformat: (value) => value === 4,
  nbformat_minor: (value) => value !== null && isCount(value),
};
const CELL: Shape = {
  cell_type: isString,
  metadata: (value) => isObject(value) && (value.tags === undefined || isList(value.tags)),
  source: isText,
};
const PROSE: Shape = { ...CELL, "attachments?": (value) => isObject(value) && Object.values(value).every(isBundle) };
const CELLS = new Map<unknown, Shape>([
  ["code", { ...CELL, execution_count: isCount, outputs: Array.isArray }],
  ["markdown", PROSE],
  ["raw", PROSE],
]);
const OUTPUTS = new Map<unknown, Shape>([
  ["stream", { name: isString, text: isText }],
  ["error", { ename: isString, evalue: isString, traceback: isList }],
  ["display_data", { data: isBundle, metadata: isObject }],
  ["execute_result", { data: isBundle, metadata: isObject, execution_count: isCount }],
]);

function misfits(what: string, value: unknown, shape: Shape | undefined): string[] {
  if (!isObject(value) || !shape) return [`${what} is of no known type`];
  const testOf = (key: string) =>
    [key, `${key}?`].filter((name) => Object.hasOwn(shape, name)).map((name) => shape[name])[0];
  return [
    ...Object.keys(shape).flatMap((key) => (key.endsWith("?") || key in value ? [] : `${what} lacks \`${key}\``)),
    ...Object.keys(value).flatMap((key) =>
      testOf(key)?.(value[key]) ? [] : `${what} ${testOf(key) ? "has a wrong" : "cannot have"} \`${key}\``,
    ),
  ];
}

/** What is wrong, in words that stay the same when cells move. */
export function faultsOf(book: unknown): string[] {
  const { cells, nbformat_minor: minor } = isObject(book) ? book : ({} as Fields);
  const ids = new Set<unknown>();
  function isId(id: unknown): boolean {
    const isUnique = !ids.has(id);
    ids.add(id);
    return isUnique && isString(id) && /^[\w-]{1,64}$/.test(id);
  }
  const ofCells = (Array.isArray(cells) ? cells : []).flatMap((cell) => {
    const shape = CELLS.get(cell?.cell_type);
    const outputs: { output_type?: unknown }[] = Array.isArray(cell?.outputs) ? cell.outputs : [];
    return [
      ...misfits(
        shape ? `a ${cell.cell_type} cell` : "a cell",
        cell,
        shape && Number(minor) >= 5 ? { ...shape, id: isId } : shape,
      ),
      ...outputs.flatMap((output) => {
        const outputShape = OUTPUTS.get(output?.output_type);
        return misfits("an output", output, outputShape && { ...outputShape, output_type: isString });
      }),
    ];
  });
  return [...misfits("it", book, BOOK), ...ofCells];
}
