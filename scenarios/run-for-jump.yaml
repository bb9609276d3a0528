format: 1
name: Run for jump
description: A trader needs ten turns to plot its jump, and a corsair is coming. Not meant for Storyteller.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Free Traders
    briefing: You cannot outrun it, and a turn spent jinking is a turn not plotting. Your sensors are your only guard. A jam is best, until the pirate starts to listen for it.
    objective: { escape: Fair Margin }
    contacts: [{ unit: Nightjar, level: identified }]
    units:
      - { name: Fair Margin, design: free-trader, at: [0, 0], crew: { sensorOps: 3 } }
  - id: red
    name: Pirates
    briefing: It jumps in eleven turns, and cannot jink while it plots. Fire as soon as you have a lock, for you need not be near. Until you are closing fast it is a chase, and each G toward it helps your aim.
    units:
      - { name: Nightjar, design: corsair, at: [260, 0], crew: { gunnery: 0 } }
expect:
  battles: 200
  # An open fight: each side wins at least one in three.
  winRate: { blue: [0.33, 0.67], red: [0.33, 0.67] }
  survival: { Fair Margin: [0.33, 0.67] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '37d648ba9136d7ee'
