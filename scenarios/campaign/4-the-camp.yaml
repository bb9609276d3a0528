format: 1
name: The camp
description: The crew go in on foot, among the crates of the raiders' camp, for the strongroom at its far end.
houseRules: action-stations
turnLimit: 40
map:
  name: The raiders' camp
  rows: |
    * * . . . * . . # # # . . . # # # #
     * . . o . . . . # . # . o . # . . #
    . . * . . . o . . . . . . . . . . #
     . . . . * . . . o . . # # . . . . #
    . o . . . . . * . . . . # . o . . #
     . . . * . o . . . o . . . . # . . #
    * . . . . . . # # . . * . . # # # #
sides:
  - id: crew
    name: Travellers
    party: true
    briefing: >-
      The strongroom is at the far end. Go from cover to cover, and keep together.
    objective: { take: { at: [15, 3], within: 1 } }
    people:
      - {
          name: Vance,
          design: spacer,
          skills: { laser: 1 },
          armour: cloth,
          weapons: [laser-carbine],
          morale: 11,
          at: [0, 2],
        }
      - {
          name: Imre,
          design: spacer,
          skills: { rifle: 2 },
          armour: cloth,
          weapons: [auto-rifle],
          morale: 11,
          at: [0, 3],
        }
      - {
          name: Sable,
          design: spacer,
          skills: { laser: 2 },
          armour: cloth,
          weapons: [laser-carbine],
          morale: 11,
          at: [0, 4],
        }
      - {
          name: Dunn,
          design: spacer,
          skills: { rifle: 1 },
          armour: cloth,
          weapons: [shotgun],
          morale: 11,
          at: [0, 5],
        }
  - id: camp
    name: Camp guards
    new: true
    briefing: Keep them from the strongroom until the others are back.
    objective: { survive: 30 }
    people:
      - {
          name: Marl,
          design: thug,
          skills: { rifle: 2 },
          armour: mesh,
          weapons: [smg],
          morale: 9,
          at: [15, 2],
        }
      - { design: thug, skills: { rifle: 1 }, weapons: [shotgun], morale: 8, at: [10, 2] }
      - { design: thug, skills: { rifle: 1 }, weapons: [rifle], morale: 8, at: [11, 5] }
      - { design: thug, skills: { rifle: 1 }, weapons: [smg], morale: 8, at: [15, 4] }
expect:
  battles: 200
  # The campaign goes on only if the crew usually win, and it needs some risk.
  winRate: { crew: [0.7, 0.95] }
