/** The largest input accepted. Anything past these is refused at once, by name. */
export const LIMITS = {
  /** The YAML parser needs seconds and a gigabyte for ten times this. */
  fileBytes: 1_000_000,
  units: 5_000,
  sides: 100,
  worlds: 100,
  /** People, vehicles and landed ships. Sight takes time with the square of their number. */
  figures: 500,
  /** The width or height of a surface map. */
  mapHexes: 250,
  turns: 10_000,
  battles: 1_000_000_000,
  coordinate: 1_000_000,
  batteries: 1_000,
  shipsAFile: 1_000,
  /** Of rest between two battles. */
  days: 36_500,
  nameLength: 100,
  /** A hail, a hint or a referee's note. */
  textLength: 1_000,
} as const;
