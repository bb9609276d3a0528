/** The targets that are known to be missed, each by its row and its column on the balance page. Take one off the list when it is met. */
export const KNOWN_MISSES = [
  'Median turns against it: Defence boat',
  '`boarding`: Points',
  '`convoy`: Points',
  '`first-battle`: Points',
  '`shrike-prize`: Points',
  '`shrike-run`: Points',
  '`three-way`: Points',
];
