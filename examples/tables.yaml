# The standard figures, as a house-rules file: copy what you would change. docs/rules/ships.md says what each does.
# A row with `from` applies from that value upward, a shift is in levels of difficulty, and a fraction is a whole percentage.

tasks:
  targets:
    {
      simple: 3,
      average: 7,
      difficult: 11,
      formidable: 15,
      tasking: 19,
      impossible: 23,
      ridiculous-1: 27,
      ridiculous-2: 31
    }
  stepBeyond: 4
  dmLimit: 8
  failsOn: 2
  bridgeOut: 1
bands: { short: 1, medium: 16, long: 166, extreme: 1666 }
fire:
  control:
    - { from: 0, close: tasking, short: impossible, medium: impossible, long: ridiculous-1, extreme: ridiculous-1 }
    - { from: 9, close: formidable, short: tasking, medium: impossible, long: impossible, extreme: ridiculous-1 }
    - { from: 11, close: difficult, short: formidable, medium: tasking, long: impossible, extreme: impossible }
    - { from: 14, close: average, short: difficult, medium: formidable, long: tasking, extreme: impossible }
  shifts: { eachLock: -1, hitLastTurn: -1, pinpoint: 1, calledShot: 2 }
  battery:
    - { from: 1, shift: 0 }
    - { from: 3, shift: -1 }
    - { from: 7, shift: -2 }
    - { from: 13, shift: -3 }
    - { from: 21, shift: -4 }
  computerLimit: 6
  hud: 1
  interrupt: average
  extraShots: 1
  marginStep: 2
fireControl: { close: average, short: difficult, medium: formidable, long: impossible, extreme: ridiculous-1 }
weapons:
  beam-laser:
    kind: beam
    penetration: 84
    damage: 24
    signature: low
    laser: true
    storyteller: &a1
      dice: 2
      accuracy: { band: extreme, rate: 0 }
      penetration: 5
      attenuation: { band: extreme, rate: 1 }
  pulse-laser:
    kind: beam
    penetration: 92
    damage: 32
    signature: medium
    laser: true
    storyteller: *a1
  plasma-gun:
    kind: beam
    penetration: 104
    damage: 44
    signature: medium
    reach: medium
    storyteller:
      dice: 3
      accuracy: &a2 { band: long, rate: -1 }
      attenuation: &a3 { band: extreme, rate: -1 }
      penetration: 6
  fusion-gun:
    kind: beam
    penetration: 120
    damage: 56
    signature: high
    reach: medium
    storyteller:
      dice: 3
      accuracy: *a2
      attenuation: *a3
      penetration: 7
      radiation:
        penetration: 5
        attenuation: { band: medium, rate: -2 }
  particle-accelerator:
    kind: beam
    penetration: 140
    damage: 60
    signature: high
    mounts: [ turret, bay, spinal ]
    storyteller: &a4
      dice: 3
      accuracy: { band: long, rate: 0 }
      penetration: 7
      attenuation: { band: long, rate: 0 }
      radiation:
        penetration: 3
        attenuation: { band: long, rate: 0 }
  meson-gun:
    kind: beam
    penetration: 0
    damage: 0
    signature: high
    mounts: [ bay, spinal ]
    meson: true
    storyteller: *a4
  missile:
    kind: missile
    penetration: 44
    damage: 60
    signature: low
    storyteller:
      dice: 3
      accuracy: { band: medium, rate: 2 }
      penetration: 5
  nuclear-missile:
    kind: missile
    penetration: 88
    damage: 120
    signature: low
    storyteller:
      dice: 6
      accuracy: { band: medium, rate: 2 }
      penetration: 7
      radiation: { penetration: 5 }
  sandcaster:
    kind: sand
    penetration: 0
    damage: 0
    signature: none
    mounts: [ turret ]
  repulsor:
    kind: sand
    penetration: 0
    damage: 0
    signature: none
    mounts: [ bay ]
mounts:
  bay: { penetration: 40, damageTimes: 3, racks: 30, signature: high, points: 45 }
  spinal: { penetration: 340, damagePerFactor: 300, signature: high, tonsPerPoint: 10 }
meson:
  shift: 1
  screenPercent: 50
  mishapDice:
    - { from: 1, dice: 1 }
    - { from: 2, dice: 2 }
    - { from: 4, dice: 3 }
    - { from: 6, dice: 4 }
    - { from: 8, dice: 5 }
    - { from: 10, dice: 6 }
  mishaps:
    - { from: 0, name: superficial, dice: 1, percent: 1 }
    - { from: 7, name: minor, dice: 1, percent: 5 }
    - { from: 11, name: major, dice: 1, percent: 10 }
    - { from: 15, name: destroyed, dice: 2, percent: 15 }
missiles: { thrust: 6, moves: 10, salvos: 12, difficulty: average }
sand:
  difficulty: formidable
  canistersPerTl: 2
  volley: { casters: 3, shift: -1 }
sensors:
  difficulty: difficult
  shifts: { eachBandPast: 1, near: -1, detect: -1, identify: 1, raise: -1, keep: -2, dark: 2 }
  reach: { activeEms: long, passiveEms: interplanetary, densitometer: medium, neutrino: long }
  sizes:
    - { from: 0, name: tiny, signature: -1 }
    - { from: 11, name: small, signature: 0 }
    - { from: 101, name: average, signature: 1 }
    - { from: 1001, name: large, signature: 2 }
    - { from: 10001, name: huge, signature: 3 }
    - { from: 100001, name: monstrous, signature: 4 }
  emission: { none: -2, faint: 0, moderate: 2, strong: 4 }
  weaponFire: { none: 0, low: 1, medium: 2, high: 4 }
  masking: -1
  activeSensor: 2
  extraLocks: 1
penetration:
  baseTl: 9
  perTl: 4
  bandPercent: { close: 100, short: 50, medium: 50, long: 25, extreme: 25 }
  pinpointArmourPercent: 50
damage:
  margins:
    - { from: 0, percent: 50, minimum: 0 }
    - { from: 1, percent: 100, minimum: 0 }
    - { from: 2, percent: 200, minimum: 1 }
    - { from: 4, percent: 400, minimum: 2 }
    - { from: 8, percent: 800, minimum: 4 }
  armour:
    - { from: 0, percent: 0 }
    - { from: 100, percent: 50 }
    - { from: 200, percent: 100 }
  locations:
    - { from: 2, location: bridge }
    - { from: 3, location: computer }
    - { from: 4, location: jump }
    - { from: 5, location: manoeuvre }
    - { from: 6, location: hull }
    - { from: 9, location: battery }
    - { from: 10, location: power }
    - { from: 11, location: sensor }
    - { from: 12, location: crew }
  gunnerOut: 10
  minimumFirst: false
points:
  hullPercent: [ 90, 225 ]
  tonsPerDrivePoint: 20
  tonsPerFittingPoint: 50
  perGun: 2
  destroyPercent: 200
  inPlay: 10
repair: { difficulty: difficult, points: 1 }
morale: { hullPercent: 50, outgunnedPercent: 50, warningShot: -2 }
escape: { range: 167, plotTurns: 10 }
jinking:
  on: false
  bandPercent: { close: 0, short: 50, medium: 100, long: 100, extreme: 100 }
  withDriftPercent: 50
  beyondSkill: -2
  chase: { dm: 1, closingUnder: 4 }
  missiles: { homing: 3, eachG: -1 }
snapShot: { on: false, dm: -2 }
weakSpots: { on: false, pinpointPercent: 200, mostPlainPercent: 200 }
nearLaunch: { on: false, sandShift: 1 }
armourByDegrees: { on: false, nothingAt: 50 }
actions:
  on: false
  paint:
    difficulty: simple
    dms:
      - { from: 0, dm: 2 }
      - { from: 2, dm: 3 }
      - { from: 4, dm: 4 }
    eachJink: -1
    othersShift: 1
  jam:
    difficulty: average
    dms:
      - { from: 0, dm: -2 }
      - { from: 2, dm: -3 }
      - { from: 4, dm: -4 }
    signature: 4
  listen:
    difficulty: average
    dms:
      - { from: 0, dm: 2 }
      - { from: 2, dm: 3 }
      - { from: 4, dm: 4 }
  spoof: { difficulty: average, guidedDm: -2 }
  overload:
    difficulty: average
    gains:
      - { from: 0, thrust: 2 }
      - { from: 4, thrust: 3 }
  overcharge:
    difficulty: average
    spareThrust: 1
    penetrationPercent: 200
    gains:
      - { from: 0, damagePercent: 125, dice: 1 }
      - { from: 4, damagePercent: 150, dice: 2 }
  strain: { dm: -2, mishapBy: 3, mishapPercent: 25 }
  lead:
    difficulty: average
    dms:
      - { from: 0, dm: 1 }
      - { from: 2, dm: 2 }
      - { from: 4, dm: 3 }
    times: { pilot: 2, gunner: 1, sensors: 2, engineer: 2 }
    fumble: -1
  rally: { difficulty: difficult }
earlyEnd: { on: false, beatenBeyond: 16, harmlessPercent: 1 }
surface:
  hex: { ground: 25, deck: 5 }
  walk: 25
  run: 50
  throwReach: 25
  bands: [ 5, 50, 250, 500, 5000 ]
  loads: 4
  minutesUnconscious: 10
  moralePercent: 25
  wreckDice: 3
cti:
  targets: { easy: 4, routine: 6, difficult: 8, challenging: 10, formidable: 12, staggering: 14, impossible: 16 }
  toHit: 8
  evading: [ -1, -1, -2, -4, -4 ]
  sights: [ 0, 0, 0, 4, 4 ]
  cover: -4
  concealment: -1
  drawing: -3
  untrained: -5
  beside: -3
  thrown: -2
  weightless: -4
t5:
  ranges:
    - { from: 0, dice: 1 }
    - { from: 6, dice: 2 }
    - { from: 51, dice: 3 }
    - { from: 151, dice: 4 }
    - { from: 501, dice: 5 }
    - { from: 1001, dice: 6 }
  leastDice: 2
  average: 2
  difficult: 3
  thrown: 3
  burdenFrom: 7
  evading: 2
  cover: 2
  failedHiding: 1
  drawing: 1
  beside: 1
  shotAtFlyer: -1
  weightless: 1
  shotTargets:
    - { from: 0, targets: 6 }
    - { from: 5, targets: 3 }
    - { from: 6, targets: 1 }
across:
  handgun: [ simple, average, difficult, formidable, tasking ]
  longGun: [ average, average, difficult, difficult, formidable ]
  mounted: [ average, average, average, average, average, difficult, formidable ]
  dexPerDm: 5
  shifts: { vehicle: -1, ship: -2, batteryAtPerson: 1, untrained: 1, evading: 1, cover: 1, weightless: 1 }
  glancePercent: 25
  hullPerPart: 3
boarding:
  contested: true
  peopleAHex: 4
  cuttingRounds: 4
  inspectionTurns: 2
  stray: { on: 1, margin: 2 }
  crew: { design: spacer, least: 2, tonsEach: 100, most: 16 }
  troops: { design: marine, fromTons: 300, tonsEach: 100, most: 12 }
craft: { launches: 2, tonsALaunch: 1000, abandon: 6 }
crew:
  untrained: -2
  woundDice: 4
  sleep: { freeHours: 16, mostPenalty: 9, asleepAtEnds: 5 }
  aid: { difficulty: average, turns: 3 }
  canisterCost: 1000
  healing: { alone: 1, tended: 2 }
  experience: { daysATally: 92, daysAThrow: 30, target: 15 }
refit:
  ports:
    A:
      stores: true
      hospital: true
      pricePercent: 100
      gangs: 4
      timePercent: 100
      replaces: [ battery, sensor, computer, bridge, power, manoeuvre, jump ]
    B:
      stores: true
      hospital: true
      pricePercent: 100
      gangs: 3
      timePercent: 100
      replaces: [ battery, sensor, computer, bridge, power, manoeuvre ]
    C:
      stores: true
      hospital: true
      pricePercent: 100
      gangs: 2
      timePercent: 150
      replaces: [ battery, sensor, computer ]
    D:
      gangs: 1
      timePercent: 200
      pricePercent: 125
      replaces: []
      stores: true
      hospital: false
    E:
      gangs: 1
      timePercent: 250
      pricePercent: 150
      replaces: []
      stores: false
      hospital: false
    field:
      gangs: 1
      timePercent: 300
      pricePercent: 50
      replaces: []
      stores: false
      hospital: false
  parts:
    hull: { pricePercent: 20, days: 28 }
    power: { pricePercent: 20, days: 14 }
    manoeuvre: { pricePercent: 12, days: 14 }
    jump: { pricePercent: 20, days: 21 }
    bridge: { pricePercent: 4, days: 7 }
    computer: { pricePercent: 12, days: 2 }
    sensor: { pricePercent: 4, days: 2 }
    battery: { pricePercent: 8, days: 3 }
  mendingPercent: 10
  prizePercent: 10
  prices: { ton: 200000, vehicle: 250000, missile: 5000, magazine: 100, gunner: 1000, hospitalDay: 250 }
storyteller:
  targets: { simple: 4, average: 6, difficult: 7, formidable: 8, tasking: 9, impossible: 10 }
  tasks:
    {
      mostDice: 10,
      noSkill: 2,
      hasty: 2,
      cautious: -2,
      savedPercent: 10,
      hastySavedPercent: 20,
      leastPercent: 30,
      cautiousPercent: 200
    }
  attack:
    target: 4
    dodge: 6
    cover: 2
    concealment: 1
    evading: 1
    thrown: 1
    drawing: 1
    weightless: 2
    sights: -1
    pointBlank: { close: -2, short: -1 }
    flight: 3
    shipSizes:
      - { from: 0, shift: 1 }
      - { from: 100, shift: 0 }
      - { from: 5000, shift: -1 }
    personSizes:
      - { from: 0, shift: 2 }
      - { from: 3, shift: 1 }
      - { from: 5, shift: 0 }
      - { from: 7, shift: -1 }
    eachScale: 1
    autoDice: 1
  scaling:
    same: { soakTimes: 1, dodgesEach: 1, extrasEach: 1, diceTimes: 1, penetration: 0 }
    larger: { soakTimes: 2, dodgesEach: 2, extrasEach: 2, diceTimes: 1, penetration: 0, least: 6 }
    farLarger: { soakTimes: 3, dodgesEach: 3, extrasEach: 3, diceTimes: 1, penetration: 0, least: 9 }
    smaller: { soakTimes: 1, dodgesEach: 1, extrasEach: 1, diceTimes: 2, penetration: 5 }
    farSmaller: { soakTimes: 1, dodgesEach: 1, extrasEach: 1, diceTimes: 3, penetration: 10 }
  craft:
    sizes:
      - { from: 0, soak: 0, difficulty: 3 }
      - { from: 50, soak: 1, difficulty: 3 }
      - { from: 100, soak: 2, difficulty: 4 }
      - { from: 500, soak: 3, difficulty: 4 }
      - { from: 1000, soak: 4, difficulty: 5 }
      - { from: 5000, soak: 5, difficulty: 5 }
      - { from: 10000, soak: 6, difficulty: 6 }
      - { from: 50000, soak: 7, difficulty: 6 }
      - { from: 100000, soak: 8, difficulty: 7 }
      - { from: 500000, soak: 9, difficulty: 7 }
      - { from: 1000000, soak: 10, difficulty: 8 }
    shipArmour: { from: 40, each: 3 }
    vehicleArmour:
      - { from: 0, dice: 0 }
      - { from: 1, dice: 1 }
      - { from: 2, dice: 2 }
      - { from: 5, dice: 4 }
      - { from: 10, dice: 6 }
      - { from: 25, dice: 8 }
      - { from: 40, dice: 10 }
    agility:
      - { from: 0, dice: 0 }
      - { from: 1, dice: 1 }
      - { from: 100, dice: 2 }
      - { from: 200, dice: 3 }
    track:
      scratch:
        penalty: 0
        tons: [ 3, 10000, 3000000 ]
      minor:
        penalty: 1
        tons: [ 10, 5000, 1000000 ]
      moderate:
        penalty: 2
        tons: [ 30, 3000, 500000 ]
      severe:
        penalty: 3
        tons: [ 5, 1000, 300000 ]
      crippling:
        penalty: 4
        tons: [ 100, 500, 100000 ]
      devastating:
        penalty: 5
        tons: [ 50, 300, 50000 ]
      incapacitating:
        penalty: 5
        tons: [ 1, 30000, 1000000 ]
      destroyed:
        penalty: 5
        tons: [ 1, 1000, 10000 ]
    moraleAt: severe
    partWounds: 4
    partDifficulty: 5
  battery:
    - { from: 1, dice: 0 }
    - { from: 3, dice: 1 }
    - { from: 7, dice: 2 }
    - { from: 13, dice: 3 }
    - { from: 21, dice: 4 }
  mounts: { turret: 1, bay: 2, spinal: 3 }
  people:
    levels:
      bruised: { penalty: 0, days: 1 }
      hurt: { penalty: 1, days: 3 }
      injured: { penalty: 2, days: 7 }
      wounded: { penalty: 3, days: 30 }
      mauled: { penalty: 4, days: 60 }
      crippled: { penalty: 5, days: 90 }
      incapacitated: { penalty: 5, days: 150 }
      dead: { penalty: 5, days: 150 }
    healing: 6
    coolness: 6
    stealth: 6
    force: 8
    gunnerDots: 2
psionics:
  target: 4
  eachBand: 1
  focus: 6
  shield: 6
  artificialShield: 1
  keptTo: { invisibility: Droyne, immortality: Droyne, flicking: Zhodani }
  tricks:
    telepathy:
      {
        life-detection: 1,
        shield: 1,
        telempathy: 1,
        flicking: 1,
        invisibility: 1,
        send-thoughts: 2,
        read-surface-thoughts: 2,
        send-and-receive: 3,
        stun: 3,
        probe: 4,
        assault: 4,
        mind-edit: 5
      }
    clairvoyance:
      {
        seek: 1,
        sense: 2,
        clairvoyance: 3,
        clairaudience: 3,
        object-read: 3,
        see-and-hear: 4,
        remote-taste-and-smell: 4,
        remote-touch: 4,
        clairsentience: 5
      }
    postcognition: { past-of-an-object: 1, place-read: 2, postcognition: 3, person-read: 3 }
    precognition: { danger-sense: 1, combat-sense: 1, view-future: 3 }
    awareness:
      {
        accelerate-healing: 1,
        suspended-animation: 1,
        enhance-physical: 2,
        regenerate: 2,
        enhance-social: 5,
        enhance-mental: 5,
        immortality: 8
      }
    teleportation:
      {
        teleport-naked: 1,
        teleport-clothed: 2,
        unconscious-safety: 2,
        teleport-laden: 3,
        passengers-naked: 3,
        passengers-clothed: 4,
        unwilling-clothed: 4,
        blink-attack: 4,
        passengers-laden: 5,
        unwilling-others: 5
      }
    machine-telepathy: { terminal: 1, read-files: 2, jinx-equipment: 2, hack-computer: 3, hack-files: 3, merge-with-computer: 5 }
    healing: { diagnose: 1, accelerate-another: 2, regenerate-another: 4, suspend-another: 5, undo-aging: 7 }
    telekinesis: { moving: 1, manipulating: 1, move-and-manipulate: 2, tk-bullet: 4, heart-wrench: 6 }
arms:
  hands:
    kind: melee
    skill: brawling
    dice: 1
    armourDms: [ 1, -1, -4, -4, 0, -1, -6 ]
    rangeDms: [ 2, 1, x, x, x ]
    needs: [ 6, -2 ]
    bonus: [ 9, 1 ]
    shots: 0
    penetration: 0
    attenuation: 0
    damage: 1
    storyteller: { dice: 1, penetration: 3, aggravated: false }
  dagger:
    kind: melee
    skill: blade
    dice: 2
    armourDms: [ 0, -1, -4, -4, 0, -2, -7 ]
    rangeDms: [ 1, 2, x, x, x ]
    needs: [ 4, -2 ]
    bonus: [ 8, 2 ]
    shots: 0
    penetration: 1
    attenuation: 0
    damage: 2
    traits: [ blade, throwable ]
    storyteller:
      dice: 2
      accuracy: { band: close, rate: 0 }
      penetration: 4
  blade:
    kind: melee
    skill: blade
    dice: 2
    armourDms: [ 1, 0, -4, -4, 1, -3, -5 ]
    rangeDms: [ 1, 1, x, x, x ]
    needs: [ 5, -2 ]
    bonus: [ 9, 1 ]
    shots: 0
    penetration: 2
    attenuation: 0
    damage: 2
    traits: [ blade, throwable ]
    storyteller:
      dice: 3
      accuracy: { band: short, rate: 0 }
      penetration: 4
  cutlass:
    kind: melee
    skill: blade
    dice: 3
    armourDms: [ 4, 3, -2, -3, 4, -2, -6 ]
    rangeDms: [ -4, 2, x, x, x ]
    needs: [ 7, -2 ]
    bonus: [ 11, 2 ]
    shots: 0
    penetration: 3
    attenuation: 0
    damage: 2
    traits: [ blade ]
    storyteller:
      dice: 4
      accuracy: { band: short, rate: 0 }
      penetration: 5
  auto-pistol:
    kind: handgun
    skill: handgun
    dice: 3
    armourDms: [ 1, 1, -1, -3, 1, -1, -5 ]
    rangeDms: [ 1, 2, -4, -6, x ]
    needs: [ 7, -2 ]
    bonus: [ 10, 1 ]
    shots: 15
    penetration: 2
    attenuation: 1
    damage: 3
    storyteller:
      dice: 3
      accuracy: { band: short, rate: 0 }
      penetration: 4
      attenuation: { band: medium, rate: 0 }
  snub-pistol:
    kind: handgun
    skill: handgun
    dice: 4
    armourDms: [ 2, 2, 1, -1, 3, 2, -3 ]
    rangeDms: [ 1, 2, -8, x, x ]
    needs: [ 7, -2 ]
    bonus: [ 10, 1 ]
    shots: 6
    penetration: 6
    attenuation: 0
    damage: 4
    storyteller:
      dice: 3
      accuracy: { band: short, rate: 0 }
      penetration: 6
  rifle:
    kind: long-gun
    skill: rifle
    dice: 3
    armourDms: [ 3, 3, 0, -3, 2, 1, -5 ]
    rangeDms: [ -4, 1, 0, -1, -3 ]
    needs: [ 6, -2 ]
    bonus: [ 8, 1 ]
    shots: 20
    penetration: 3
    attenuation: 2
    damage: 3
    storyteller:
      dice: 4
      accuracy: { band: long, rate: 0 }
      penetration: 5
      attenuation: { band: long, rate: 0 }
  auto-rifle:
    kind: long-gun
    skill: rifle
    dice: 3
    armourDms: [ 6, 6, 2, -1, 6, 3, -3 ]
    rangeDms: [ -8, 0, 2, 1, -2 ]
    needs: [ 7, -2 ]
    bonus: [ 10, 2 ]
    shots: 5
    penetration: 3
    attenuation: 2
    damage: 3
    traits: [ auto ]
    storyteller:
      dice: 4
      accuracy: { band: medium, rate: 0 }
      penetration: 5
      attenuation: { band: long, rate: 0 }
  smg:
    kind: long-gun
    skill: rifle
    dice: 3
    armourDms: [ 5, 5, 0, -3, 5, 2, -4 ]
    rangeDms: [ -4, 3, 3, -3, -9 ]
    needs: [ 6, -2 ]
    bonus: [ 9, 2 ]
    shots: 7
    penetration: 2
    attenuation: 1
    damage: 3
    traits: [ auto ]
    storyteller:
      dice: 3
      accuracy: { band: medium, rate: 0 }
      penetration: 4
      attenuation: { band: medium, rate: 0 }
  shotgun:
    kind: long-gun
    skill: rifle
    dice: 4
    armourDms: [ 5, 5, -1, -3, 5, 2, -5 ]
    rangeDms: [ -8, 1, 3, -6, x ]
    needs: [ 4, -1 ]
    bonus: [ 9, 1 ]
    shots: 10
    penetration: 1
    attenuation: 1
    damage: 4
    traits: [ shot ]
    storyteller:
      dice: 5
      accuracy: { band: medium, rate: 0 }
      penetration: 3
  laser-carbine:
    kind: long-gun
    skill: laser
    dice: 4
    armourDms: [ 2, 2, 1, 1, -8, -7, -6 ]
    rangeDms: [ -2, 1, 1, 1, 0 ]
    needs: [ 6, -3 ]
    bonus: [ 10, 2 ]
    shots: 50
    penetration: 7
    attenuation: 2
    damage: 3
    traits: [ laser ]
    storyteller:
      dice: 3
      accuracy: { band: long, rate: 0 }
      penetration: 6
      attenuation: { band: long, rate: 0 }
  laser-rifle:
    kind: long-gun
    skill: laser
    dice: 5
    armourDms: [ 3, 3, 2, 2, -8, -7, -6 ]
    rangeDms: [ -4, 2, 2, 2, 1 ]
    needs: [ 7, -3 ]
    bonus: [ 11, 2 ]
    shots: 100
    penetration: 9
    attenuation: 2
    damage: 3
    traits: [ laser ]
    storyteller:
      dice: 4
      accuracy: { band: very-long, rate: 0 }
      penetration: 7
      attenuation: { band: long, rate: 0 }
  gauss-rifle:
    kind: long-gun
    skill: rifle
    dice: 4
    armourDms: [ 7, 7, 5, 3, 7, 7, 0 ]
    rangeDms: [ -4, 1, 4, 5, 1 ]
    needs: [ 7, -2 ]
    bonus: [ 10, 2 ]
    shots: 10
    penetration: 7
    attenuation: 4
    damage: 4
    traits: [ auto ]
    storyteller:
      dice: 4
      accuracy: { band: long, rate: 0 }
      penetration: 7
      attenuation: { band: very-long, rate: 0 }
  pgmp-12:
    kind: long-gun
    skill: high-energy
    dice: 10
    armourDms: [ 2, 2, 2, 1, 2, 2, 0 ]
    rangeDms: [ x, x, 2, 1, 0 ]
    needs: [ 8, -2 ]
    bonus: [ 11, 1 ]
    shots: 40
    penetration: 20
    attenuation: 2
    damage: 12
    storyteller:
      dice: 8
      accuracy: { band: medium, rate: 0 }
      penetration: 8
      attenuation: { band: long, rate: 0 }
  fgmp-14:
    kind: long-gun
    skill: high-energy
    dice: 16
    armourDms: [ 4, 4, 4, 4, 4, 4, 3 ]
    rangeDms: [ x, x, 4, 3, 3 ]
    needs: [ 7, -1 ]
    bonus: [ 10, 1 ]
    shots: 40
    penetration: 34
    attenuation: 2
    damage: 16
    storyteller:
      dice: 10
      accuracy: { band: long, rate: 0 }
      penetration: 9
      attenuation: { band: long, rate: 0 }
  grenade:
    kind: grenade
    skill: throwing
    dice: 4
    armourDms: [ 3, 3, 0, -3, 3, 1, -6 ]
    rangeDms: [ 2, 2, 0, x, x ]
    needs: [ 6, -2 ]
    bonus: [ 9, 1 ]
    shots: 2
    penetration: 4
    attenuation: 0
    damage: 5
    storyteller:
      dice: 5
      accuracy: { band: short, rate: 0 }
      penetration: 5
armours:
  none:
    column: none
    value: { any: 0 }
    t5: { any: 0 }
    storyteller: { any: 0 }
  jack:
    column: jack
    value: { any: 0, melee: 1 }
    t5: { any: 5 }
    storyteller: { any: 1, melee: 2 }
  mesh:
    column: mesh
    value: { any: 2 }
    t5: { any: 10 }
    storyteller: { any: 2 }
  cloth:
    column: cloth
    value: { any: 5 }
    t5: { any: 14 }
    storyteller: { any: 4 }
  vacc-suit:
    column: cloth
    value: { any: 5 }
    t5: { any: 10 }
    storyteller: { any: 3 }
  reflec:
    column: reflec
    value: { any: 0, laser: 10 }
    t5: { any: 0, laser: 30 }
    storyteller: { any: 0, laser: 8 }
  ablat:
    column: ablat
    value: { any: 1, laser: 6 }
    t5: { any: 0, laser: 18 }
    storyteller: { any: 1, laser: 6 }
  combat-armour:
    column: combat
    value: { any: 8 }
    t5: { any: 20 }
    storyteller: { any: 7 }
  battle-dress:
    column: combat
    value: { any: 10 }
    t5: { any: 30 }
    storyteller: { any: 10 }
mounted:
  machine-gun:
    penetration: 5
    attenuation: 3
    damage: 2
    shots: 30
    auto: true
    storyteller:
      dice: 2
      accuracy: { band: long, rate: 0 }
      penetration: 2
  autocannon:
    penetration: 14
    attenuation: 3
    damage: 6
    shots: 20
    storyteller:
      dice: 4
      accuracy: { band: very-long, rate: 0 }
      penetration: 6
      attenuation: { band: very-long, rate: 0 }
  cannon:
    penetration: 30
    attenuation: 5
    damage: 10
    shots: 40
    storyteller:
      dice: 5
      accuracy: { band: very-long, rate: 0 }
      penetration: 7
      attenuation: { band: distant, rate: 0 }
  heavy-cannon:
    penetration: 42
    attenuation: 5
    damage: 14
    shots: 30
    storyteller:
      dice: 6
      accuracy: { band: very-long, rate: 0 }
      penetration: 8
      attenuation: { band: distant, rate: 0 }
  laser-cannon:
    penetration: 32
    attenuation: 4
    damage: 10
    shots: 0
    laser: true
    storyteller:
      dice: 5
      accuracy: { band: distant, rate: 0 }
      penetration: 7
      attenuation: { band: distant, rate: 0 }
  heavy-laser-cannon:
    penetration: 56
    attenuation: 4
    damage: 24
    shots: 0
    laser: true
    storyteller:
      dice: 7
      accuracy: { band: distant, rate: 0 }
      penetration: 8
      attenuation: { band: distant, rate: 0 }
  plasma-cannon:
    penetration: 50
    attenuation: 4
    damage: 20
    shots: 0
    storyteller:
      dice: 7
      accuracy: { band: very-long, rate: 0 }
      penetration: 8
      attenuation: { band: distant, rate: 0 }
  fusion-cannon:
    penetration: 66
    attenuation: 4
    damage: 30
    shots: 0
    storyteller:
      dice: 8
      accuracy: { band: distant, rate: 0 }
      penetration: 9
      attenuation: { band: distant, rate: 0 }
people:
  civilian: { name: Civilian, morale: 5 }
  thug:
    name: Thug
    upp: "978554"
    skills: { handgun: 1, blade: 1 }
    armour: jack
    weapons: [ auto-pistol, dagger ]
    morale: 8
  guard:
    name: Guard
    upp: "888776"
    skills: { rifle: 1, handgun: 1 }
    armour: mesh
    weapons: [ smg, auto-pistol ]
    morale: 8
  spacer:
    name: Spacer
    upp: "787886"
    skills: { rifle: 1, handgun: 1, zero-g: 0 }
    armour: vacc-suit
    weapons: [ shotgun, snub-pistol ]
    morale: 9
  soldier:
    name: Soldier
    upp: "889776"
    skills: { rifle: 1, stealth: 1, gunnery: 1, blade: 0 }
    armour: cloth
    weapons: [ auto-rifle, grenade, dagger ]
    morale: 9
  marine:
    name: Marine
    upp: 99A876
    skills: { rifle: 2, blade: 1, gunnery: 1, zero-g: 1 }
    armour: combat-armour
    weapons: [ gauss-rifle, grenade, cutlass ]
    charges: 1
    morale: 10
vehicles:
  ground-car: { name: Ground car, tons: 2, armour: 1, speed: 150, seats: 5 }
  atv:
    name: ATV
    tons: 10
    armour: 6
    speed: 75
    seats: 8
    weapons: [ machine-gun ]
  air-raft: { name: Air/raft, tons: 4, armour: 2, speed: 250, seats: 4, flying: true }
  g-carrier:
    name: G-carrier
    tons: 8
    armour: 30
    speed: 200
    seats: 14
    flying: true
    weapons: [ autocannon ]
  grav-tank:
    name: Grav tank
    tons: 10
    armour: 45
    speed: 250
    seats: 3
    flying: true
    weapons: [ fusion-cannon, machine-gun ]
