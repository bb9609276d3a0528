format: 1
name: Fleet action
description: Two matched squadrons of ten ships meet head on.
houseRules: action-stations
turnLimit: 100
sides:
  - id: blue
    name: Imperial Squadron
    briefing: Fire at one ship at a time. It cannot jink across every line, and one ship's paint serves the squadron. Whoever is under fire should jam.
    units:
      - { name: Sovereign, design: mercenary-cruiser, at: [-40, -1], vector: [3, 0] }
      - { name: Regent, design: mercenary-cruiser, at: [-40, 1], vector: [3, 0] }
      - { name: Valiant, design: patrol-cruiser, at: [-37, -6], vector: [3, 0] }
      - { name: Steadfast, design: patrol-cruiser, at: [-42, 5], vector: [3, 0] }
      - { name: Ardent, design: patrol-cruiser, at: [-35, -10], vector: [3, 0] }
      - { name: Resolute, design: patrol-cruiser, at: [-44, 9], vector: [3, 0] }
      - { name: Bulwark, design: system-defence-boat, at: [-43, -4], vector: [3, 0] }
      - { name: Rampart, design: system-defence-boat, at: [-47, 4], vector: [3, 0] }
      - { name: Swift, design: close-escort, at: [-29, -14], vector: [3, 0] }
      - { name: Dart, design: close-escort, at: [-43, 14], vector: [3, 0] }
  - id: red
    name: Rebel Squadron
    briefing: Fire at one ship at a time. It cannot jink across every line, and one ship's paint serves the squadron. Whoever is under fire should jam.
    units:
      - { name: Tyrant, design: mercenary-cruiser, at: [40, 1], vector: [-3, 0] }
      - { name: Despot, design: mercenary-cruiser, at: [40, -1], vector: [-3, 0] }
      - { name: Jackal, design: patrol-cruiser, at: [37, 6], vector: [-3, 0] }
      - { name: Hyena, design: patrol-cruiser, at: [42, -5], vector: [-3, 0] }
      - { name: Kestrel, design: patrol-cruiser, at: [35, 10], vector: [-3, 0] }
      - { name: Shrike, design: patrol-cruiser, at: [44, -9], vector: [-3, 0] }
      - { name: Anvil, design: system-defence-boat, at: [43, 4], vector: [-3, 0] }
      - { name: Hammer, design: system-defence-boat, at: [47, -4], vector: [-3, 0] }
      - { name: Wasp, design: close-escort, at: [29, 14], vector: [-3, 0] }
      - { name: Hornet, design: close-escort, at: [43, -14], vector: [-3, 0] }
expect:
  battles: 120
  # An even fight: no side wins more than three in five.
  winRate: { blue: [0.4, 0.6], red: [0.4, 0.6] }
  # A long battle, for bots to fight.
  medianTurns: [20, 50]
  hash: 'fc9089e9e42268aa'
