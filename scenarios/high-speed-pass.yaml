format: 1
name: High-speed pass
description: Two escorts will cross at sixty hexes a turn. Fire in passing, or brake and stay?
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Couriers
    briefing: You will cross between two fire phases. A snap shot takes -2, but from so near it is worth it. After the pass it is a chase, and each G that you burn back toward the enemy helps your aim.
    units:
      - { name: Arrow, design: close-escort, at: [-75, 0], vector: [30, 0], crew: { gunnery: 0 } }
  - id: red
    name: Blockade
    briefing: You will cross between two fire phases. A snap shot takes -2, but from so near it is worth it. After the pass it is a chase, and each G that you burn back toward the enemy helps your aim.
    units:
      - {
          name: Sentinel,
          design: close-escort,
          at: [75, 1],
          vector: [-30, 0],
          crew: { gunnery: 0 },
        }
expect:
  battles: 200
  # An even fight: no side wins more than three in five.
  winRate: { blue: [0.4, 0.6], red: [0.4, 0.6] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: 'ccfa7beffe27c7ac'
