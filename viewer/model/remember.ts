/** A function that works out its answer once for each object, and forgets it with the object. */
export function remember<Key extends object, Value>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => {
    const answer = answers.get(key) ?? work(key);
    answers.set(key, answer);
    return answer;
  };
}

/** The same, for an object as seen from each viewpoint. */
export function rememberBySide<Key extends object, Value>(
  work: (key: Key, side: string | null) => Value,
): (key: Key, side: string | null) => Value {
  const bySide = remember<Key, Map<string | null, Value>>(() => new Map());
  return (key, side) => {
    const answer = bySide(key).get(side) ?? work(key, side);
    bySide(key).set(side, answer);
    return answer;
  };
}
