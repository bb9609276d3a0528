/** The targets that are known to be missed, each by its row and its column on the balance page. Take one off the list when it is met. */
export const KNOWN_MISSES = [
  'The reply’s gain: Defence boat',
  'Median turns against it: Defence boat',
  'Draws against it: Defence boat',
  'Pilot: Defence boat',
  '`boarding`: Points',
  '`convoy`: Points',
  '`first-battle`: Points',
  '`shrike-prize`: Points',
  '`shrike-run`: Points',
];
