format: 1
name: 'Shrike 2: the courier'
description: The privateer boards a courier, with a psion in its party. Follow on from the first part with --after.
rules: { system: storyteller }
houseRules: action-stations
turnLimit: 30
sides:
  - id: privateers
    name: The Shrike's crew
    briefing: Lame it without wrecking it. Then dock, board, and bring Zhdiefr close enough to use the mind.
    objective: { capture: Dispatch }
    units:
      - { name: Shrike, design: corsair, at: [-14, 0], vector: [2, 0], crew: shrike }
  - id: courier
    name: The courier's crew
    briefing: You cannot fight the ship, but you may beat its boarders.
    objective: { repel: Dispatch }
    units:
      - name: Dispatch
        at: [0, 0]
        vector: [1, 0]
        design: { name: Courier, tl: 12, tons: 200, thrust: 1, jump: 2 }
        crew:
          - { name: Captain Oyelle, station: captain, design: spacer, morale: 18 }
          - { name: Renn, station: marine, design: marine, morale: 11 }
          - { name: Tovin, station: marine, design: soldier, morale: 11 }
          - {
              name: Sergeant Adair,
              station: marine,
              design: marine,
              morale: 12,
              storyteller: { shielded: true },
            }
expect:
  battles: 200
  # The players' side is favoured, and still loses at least one in four.
  winRate: { privateers: [0.5, 0.75] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '2ea92970ac5616dc'
