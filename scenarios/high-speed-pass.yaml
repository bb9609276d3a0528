format: 1
name: High-speed pass
description: Two escorts will cross at sixty hexes a turn. Fire in passing, or brake and stay?
turnLimit: 60
sides:
  - id: blue
    name: Couriers
    briefing: You will cross between two fire phases. Order your beams to fire in passing, and decide how soon to brake.
    units:
      - { name: Arrow, design: close-escort, at: [-105, 0], vector: [30, 0] }
  - id: red
    name: Blockade
    briefing: You will cross between two fire phases. Order your beams to fire in passing, and decide how soon to brake.
    units:
      - { name: Sentinel, design: close-escort, at: [105, 1], vector: [-30, 0] }
expect:
  battles: 500
  winRate: { blue: [0.38, 0.54], red: [0.41, 0.57] }
  medianTurns: [4, 10]
  hash: 'b81b821c2dc117cf'
