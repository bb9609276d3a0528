format: 1
name: 'Shrike 1: the blockade'
description: A privateer with a named crew must get past a picket. What it has left goes on to the second part.
rules: { system: storyteller }
houseRules: action-stations
turnLimit: 40
sides:
  - id: privateers
    name: The Shrike's crew
    briefing: Beat the picket as cheaply as you can. Each G across its line is a die for Ilse's dodge, and every wound and missile goes with you to the courier.
    units:
      - { name: Shrike, design: corsair, at: [-20, 0], vector: [3, 0], crew: shrike }
  - id: navy
    name: The picket
    briefing: Stop the privateer, or at least leave it in no state to hunt.
    units:
      - {
          name: Warden,
          design: close-escort,
          at: [20, 0],
          crew: { gunnery: 1, pilot: 1, morale: 7 },
        }
expect:
  battles: 200
  # The players' side is favoured, and still loses at least one in four.
  winRate: { privateers: [0.5, 0.75] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '275a9d1f1a9d7abb'
