format: 1
name: Hot landing
description: Marines, with a cruiser overhead, go in to seize a corsair caught on the ground with its guards.
turnLimit: 4
map:
  name: The hidden field
  rows: |
    . . . * * # # . . . . * * . . . . # # . . . . .
     . . . * * # . . . o . * . . . o . # . . o . . .
    . . . . * . . . o . . . . . * . . . . . . . . .
     . . . . . . . . . . # # . . * . . o . . . . . .
    . . . . . o . . . . # # . . . . . . . o . . . .
     . . . . . . . * . . . . . o . . . o . . . . . .
    . . . . o . . * * . . . . . . . . . . o . . . .
     . . . . . . . . * . . o . . # . . . . . . . . .
    . . . # # . . . . . . . . . # # . . o . . o . .
     . . . # # # . . . . * * . . # . . . . . . . . .
sides:
  - id: marines
    name: Imperial Marines
    briefing: The cruiser can hit whatever your people can see, but each battery fires only once in twelve rounds. So do the corsair's.
    objective: { take: { at: [21, 5], within: 2 } }
    units:
      - { name: Vigilant, design: patrol-cruiser, at: [8, 0], orbit: true, crew: { gunnery: 2 } }
    vehicles:
      - { name: Lander, design: g-carrier, at: [0, 8] }
      - { name: Hammer, design: grav-tank, at: [0, 4] }
    people:
      - { design: marine, count: 4, in: Lander }
      - { name: Tanker, design: marine, count: 2, skills: { gunnery: 1 }, in: Hammer }
      - {
          name: Sergeant,
          design: marine,
          skills: { high-energy: 2 },
          weapons: [fgmp-14, cutlass],
          armour: battle-dress,
          at: [2, 1],
        }
      - { name: Spotter, design: marine, count: 2, at: [2, 0] }
  - id: pirates
    name: Pirates
    briefing: Hold the field for six minutes. The ship's lasers will kill whatever they hit, so spend them well.
    objective: { survive: 2 }
    landed:
      - { name: Nightjar, design: corsair, at: [22, 5] }
    vehicles:
      - { name: Mule, design: atv, weapons: [laser-cannon], at: [20, 0] }
    people:
      - { design: soldier, name: Driver, in: Mule }
      - {
          design: soldier,
          name: Heavy,
          skills: { high-energy: 1 },
          weapons: [fgmp-14],
          at: [17, 3],
        }
      - { design: soldier, name: Pirate, count: 2, at: [19, 4] }
      - { design: soldier, name: Lookout, count: 2, at: [19, 6] }
expect:
  battles: 500
  winRate: { marines: [0.47, 0.62], pirates: [0.38, 0.53] }
  medianTurns: [1, 2]
  hash: 'de69158553901486'
