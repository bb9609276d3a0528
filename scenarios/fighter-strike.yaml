format: 1
name: Fighter strike
description: Six fighters go for a trader, and its escort must kill them first. Not meant for Storyteller.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Strike Wing
    briefing: Only the trader counts, and one good hit kills a fighter. You have 6G and Pilot-3, so weave hard across the escort's line. One fighter's paint serves you all.
    objective: { disable: Long Haul }
    units:
      - {
          name: Gnat,
          design: fighter,
          at: [-40, 0],
          vector: [8, 0],
          crew: &ace { gunnery: 3, pilot: 3 },
        }
      - { name: Midge, design: fighter, at: [-41, 2], vector: [8, 0], crew: *ace }
      - { name: Moth, design: fighter, at: [-39, -2], vector: [8, 0], crew: *ace }
      - { name: Mayfly, design: fighter, at: [-43, 4], vector: [8, 0], crew: *ace }
      - { name: Cricket, design: fighter, at: [-39, -4], vector: [8, 0], crew: *ace }
      - { name: Firefly, design: fighter, at: [-43, 0], vector: [8, 0], crew: *ace }
  - id: red
    name: Convoy
    briefing: Keep Long Haul whole for twelve turns. A fighter that is braking jinks less, so look at the odds before you choose which to shoot.
    objective: { survive: 12 }
    units:
      - { name: Long Haul, design: free-trader, at: [40, 0] }
      - { name: Shepherd, design: close-escort, at: [36, 0], crew: { gunnery: 2 } }
expect:
  battles: 200
  # An open fight: each side wins at least one in three.
  winRate: { blue: [0.33, 0.67], red: [0.33, 0.67] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '2eac68d81d9b33b3'
