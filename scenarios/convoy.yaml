format: 1
name: Convoy
description: A corsair falls on two traders and the scout that travels with them. Not meant for Storyteller.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Convoy
    briefing: No one of you can stand up to the corsair. Spread out round it, so that it cannot jink across all your lines, and have one ship paint it for the rest.
    units:
      - { name: Fair Margin, design: free-trader, at: [0, 0], vector: [3, 0] }
      - { name: Second Mortgage, design: free-trader, at: [-3, 1], vector: [3, 0] }
      - { name: Far Sight, design: scout, at: [4, -2], vector: [3, 0] }
  - id: red
    name: Pirates
    briefing: The scout has the eyes and the traders have the guns. Keep them all on one bearing, where one jink spoils every shot, and choose which to silence first.
    units:
      - { name: Nightjar, design: corsair, at: [40, -45], vector: [0, 4], crew: { gunnery: 2 } }
expect:
  battles: 200
  # The corsair is favoured, and still loses at least one in four.
  winRate: { blue: [0.25, 0.5], red: [0.5, 0.75] }
  # The trader is in real danger, and is not doomed.
  survival: { Fair Margin: [0.2, 0.5] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '087574ff1a21250f'
