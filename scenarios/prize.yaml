format: 1
name: The prize
description: A corsair must take a trader whole, before the escort that it lagged behind can turn back. Not meant for Storyteller.
houseRules:
  - action-stations
  - boarding: { contested: false }
turnLimit: 60
sides:
  - id: blue
    name: Free Traders
    briefing: You are worth more to them whole. Plot a jump and take their fire, or jink, jam and keep them busy until the Navy is back.
    contacts: [{ unit: Nightjar, level: identified }]
    units:
      - {
          name: Fair Margin,
          design: free-trader,
          at: [0, 0],
          vector: [2, 0],
          crew: { gunnery: 3, pilot: 2, sensorOps: 3, morale: 10 },
        }
  - id: red
    name: Pirates
    briefing: Frighten it or cripple it, then match vectors and dock. Every shot may wreck your prize, and every turn brings the escort nearer.
    objective: { capture: Fair Margin }
    contacts: [{ unit: Fair Margin, level: identified }]
    units:
      - { name: Nightjar, design: corsair, at: [-30, -10], vector: [5, 1], crew: { gunnery: 2 } }
  - id: green
    name: Imperial Navy
    allied: [blue]
    briefing: You are far ahead and going the wrong way. Come back too fast and you will get one pass.
    contacts: [{ unit: Nightjar, level: detected }]
    units:
      - { name: Watchful, design: close-escort, at: [180, 0], vector: [10, 0] }
expect:
  battles: 200
  # An open fight: each side wins at least one in three.
  winRate: { blue: [0.33, 0.67], red: [0.33, 0.67], green: [0.33, 0.67] }
  # The trader is in real danger, and is not doomed.
  survival: { Fair Margin: [0.2, 0.5] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '03b685bf50c7c081'
