format: 1
name: Run for jump
description: A trader needs ten turns to plot its jump, and a corsair is coming.
turnLimit: 60
sides:
  - id: blue
    name: Free Traders
    briefing: You cannot outrun it. Each turn spent dodging is a turn not plotting, and plotting takes a computer from your guns or your sensors.
    objective: { escape: Fair Margin }
    contacts: [{ unit: Nightjar, level: identified }]
    units:
      - { name: Fair Margin, design: free-trader, at: [0, 0] }
  - id: red
    name: Pirates
    briefing: It jumps in eleven turns. Brake to a good range and you get few shots; fly past and you get one.
    units:
      - { name: Nightjar, design: corsair, at: [130, 0], crew: { gunnery: 2 } }
expect:
  battles: 500
  winRate: { blue: [0.47, 0.63], red: [0.37, 0.53] }
  survival: { Fair Margin: [0.47, 0.63] }
  medianTurns: [7, 16]
  hash: '72b789f91b073cfc'
