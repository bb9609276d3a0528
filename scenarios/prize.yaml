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
      - { name: Fair Margin, design: free-trader, at: [0, 0], vector: [2, 0] }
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
      - { name: Watchful, design: close-escort, at: [125, 0], vector: [10, 0] }
expect:
  battles: 200
  winRate: { blue: [0.48, 0.72], red: [0.28, 0.52], green: [0.48, 0.72] }
  survival: { Fair Margin: [0.14, 0.34] }
  medianTurns: [5, 11]
  hash: '1cf7ddbd3d75b0dd'
