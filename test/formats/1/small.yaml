sides:
  - id: navy
    units: [{ name: Vigilant, design: patrol-cruiser, at: [-8, 0] }]
  - id: pirates
    units: [{ name: Nightjar, design: corsair, at: [8, 0] }]
expect:
  battles: 4
  winRate: { navy: [0, 1] }
