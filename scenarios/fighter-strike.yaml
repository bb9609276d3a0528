format: 1
name: Fighter strike
description: Six fighters go for a trader, and its escort must kill them first.
turnLimit: 60
sides:
  - id: blue
    name: Strike Wing
    briefing: Only the trader counts. Every pass that you spend on the escort costs fighters, and so does ignoring it.
    objective: { disable: Long Haul }
    units:
      - { name: Gnat, design: fighter, at: [-40, 0], vector: [8, 0], crew: &ace { gunnery: 3 } }
      - { name: Midge, design: fighter, at: [-41, 2], vector: [8, 0], crew: *ace }
      - { name: Moth, design: fighter, at: [-39, -2], vector: [8, 0], crew: *ace }
      - { name: Mayfly, design: fighter, at: [-43, 4], vector: [8, 0], crew: *ace }
      - { name: Cricket, design: fighter, at: [-39, -4], vector: [8, 0], crew: *ace }
      - { name: Firefly, design: fighter, at: [-43, 0], vector: [8, 0], crew: *ace }
  - id: red
    name: Convoy
    briefing: Keep Long Haul whole for twelve turns. Going out to meet the fighters thins them early, and leaves it alone.
    objective: { survive: 12 }
    units:
      - { name: Long Haul, design: free-trader, at: [10, 0] }
      - { name: Shepherd, design: close-escort, at: [6, 0] }
expect:
  battles: 500
  winRate: { blue: [0.38, 0.54], red: [0.46, 0.62] }
  medianTurns: [3, 7]
  hash: 'a47669677f98d004'
