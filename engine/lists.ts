/** The total of a number taken from each item. */
export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

/** The item with the highest score; the first, among equals. */
export function highest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > bestScore) [best, bestScore] = [item, value];
  }
  return best;
}

/** Sorts by a row of numbers taken from each item, comparing from the left. Stable. */
export function sortedBy<T>(items: readonly T[], key: (item: T) => readonly number[]): T[] {
  return items
    .map((item) => ({ item, row: key(item) }))
    .sort((a, b) => {
      const column = a.row.findIndex((value, index) => value !== b.row[index]);
      return (a.row[column] ?? 0) - (b.row[column] ?? 0);
    })
    .map(({ item }) => item);
}

/** Items gathered under their keys, both in the order first met. */
export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}
