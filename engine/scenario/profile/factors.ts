interface TurretRow {
  readonly spelling: RegExp;
  readonly weapon: string;
  /** Guns in a battery of factor 1, 2, 3… */
  readonly guns: readonly number[];
  /** Each of these TLs that a ship reaches has added 1 to its factor. */
  readonly bonusAt: readonly number[];
}

const LASERS = { guns: [1, 2, 3, 6, 10, 15, 21, 30], bonusAt: [13] };

/** High Guard's turret factors. Spellings are matched against a folded name. */
export const TURRETS: readonly TurretRow[] = [
  { spelling: /^(?:beam|b)?lasers?$/, weapon: 'beam-laser', ...LASERS },
  { spelling: /^(?:pulse|p)lasers?$/, weapon: 'pulse-laser', ...LASERS },
  { spelling: /^missiles?$/, weapon: 'missile', guns: [1, 3, 6, 12, 18, 30], bonusAt: [13] },
  {
    spelling: /^sand(?:casters?)?$/,
    weapon: 'sandcaster',
    guns: [1, 3, 6, 8, 10, 20, 30],
    bonusAt: [8, 10],
  },
  {
    spelling: /^plasma(?:guns?)?$/,
    weapon: 'plasma-gun',
    guns: [1, 4, 10, 16, 20],
    bonusAt: [11, 12],
  },
  {
    spelling: /^fusion(?:guns?)?$/,
    weapon: 'fusion-gun',
    guns: [1, 1, 1, 1, 4, 10, 16, 20],
    bonusAt: [14],
  },
  {
    spelling: /^part(?:icle)?(?:acc(?:el(?:erators?)?)?)?$/,
    weapon: 'particle-accelerator',
    guns: [1, 2, 4, 6, 8, 10],
    bonusAt: [15],
  },
];

/** The guns in a turret battery, once its TL bonus is taken off its factor. */
export function gunsOf({ guns, bonusAt }: TurretRow, factor: number, tl: number): number {
  const plain = Math.max(1, factor - bonusAt.filter((from) => tl >= from).length);
  return guns[Math.min(plain, guns.length) - 1] ?? 1;
}
