// Binary search.
/** The first index in `[0, count)` at which `reached` holds, or `count`. Once true, `reached` must stay true. */
export function firstIndex(count: number, reached: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
