format: 1
name: Behind the giant
description: A corsair waits dark in orbit, with a gas giant between it and a cruiser coming to refuel.
houseRules: action-stations
turnLimit: 60
worlds:
  - { name: Old Grey, at: [0, 0], radius: 12, gravity: 1.2, noJumpWithin: 200 }
sides:
  - id: blue
    name: Customs Patrol
    briefing: Your sensors cannot see through the giant. Swing wide to look behind it, or cut close and let it bend your course. Every G spent against its pull is one that you cannot jink with.
    units:
      - { name: Lantern, design: patrol-cruiser, at: [-70, 10], vector: [5, 1] }
  - id: red
    name: Pirates
    briefing: The giant hides you, and blinds you too. Stay in its shadow, or come round it while the cruiser is braking and cannot jink.
    units:
      - { name: Nightjar, design: corsair, at: [18, 0], orbit: true, dark: true }
expect:
  battles: 200
  # An even fight: no side wins more than three in five.
  winRate: { blue: [0.4, 0.6], red: [0.4, 0.6] }
  # The ships take several turns to find each other.
  medianTurns: [12, 20]
  hash: '55e4e0414b673281'
