format: 1
name: First battle
description: Learn to fly by vectors, in a short fight between two scouts. Hints guide you.
turnLimit: 40
sides:
  - id: blue
    name: Scout Service
    contacts: [{ unit: Jackdaw, level: identified }]
    units:
      - name: Kittiwake
        design: &scout
          name: Armed scout
          tl: 13
          tons: 100
          thrust: 2
          armour: 40
          computer: 3
          batteries: [{ weapon: pulse-laser, guns: 2 }]
          hits: { power: [40, 80] }
        at: [-11, 1]
        vector: [3, 0]
        crew: { gunnery: 2 }
    hints:
      - turn: 1
        phase: movement
        text: >-
          A burn moves your vector marker, not your ship. This turn Kittiwake goes to its dashed
          ghost, whatever you order. Click a shaded hex to choose where it will be the turn after,
          then press Commit.
      - turn: 2
        phase: movement
        text: >-
          Kittiwake went to its ghost, and the ghost is now on the hex that you chose. You keep this
          speed for nothing, and it takes as long to lose as it took to gain.
      - turn: 3
        phase: movement
        text: >-
          Lasers bite hardest from 1 hex or less. To get there without flying past, put the marker
          short of the middle of the shaded hexes, or let Hold range work out the braking.
      - turn: 1
        phase: fire
        text: >-
          Your lasers are already laid, but from this far they will do little. Press Commit to fire
          anyway: it costs nothing.
      - phase: fire
        text: >-
          Your lasers are already laid on the smuggler, with their odds shown. Press Commit to fire.
          Open a line of the log to see the dice.
  - id: red
    name: Smugglers
    contacts: [{ unit: Kittiwake, level: identified }]
    units:
      - { name: Jackdaw, design: *scout, at: [11, -3], vector: [-1, 0], crew: { gunnery: 1 } }
expect:
  battles: 500
  winRate: { blue: [0.5, 0.66], red: [0.26, 0.41] }
  medianTurns: [4, 9]
  hash: '9bc4231e05dcf667'
