format: 1
name: Caught skimming
description: A raider has been lying dark by the gas giant, waiting for a ship with its scoops open.
houseRules: action-stations
turnLimit: 30
worlds:
  - { name: Old Grey, at: [0, 9], radius: 6, gravity: 0, noJumpWithin: 120 }
sides:
  - id: crew
    name: Travellers
    party: true
    briefing: >-
      You are skimming fuel, and cannot burn for three turns. Keep a good watch.
    units:
      - name: Kestrel
        at: [0, 0]
        vector: [1, 0]
        busy: { turns: 3, task: skimming fuel }
        design:
          name: Armed packet
          tl: 12
          tons: 400
          thrust: 3
          jump: 2
          armour: 46
          computer: 3
          gunners: 1
          batteries: [{ weapon: beam-laser, guns: 3, count: 2 }]
        crew:
          - {
              name: Vance,
              station: pilot,
              design: spacer,
              skills: { pilot: 2, laser: 1 },
              armour: cloth,
              weapons: [laser-carbine],
              morale: 11,
            }
          - {
              name: Imre,
              station: gunner,
              design: spacer,
              skills: { gunnery: 2, rifle: 2 },
              armour: cloth,
              weapons: [auto-rifle],
              morale: 11,
            }
          - {
              name: Sable,
              station: sensors,
              design: spacer,
              skills: { sensor-ops: 2, laser: 2 },
              armour: cloth,
              weapons: [laser-carbine],
              morale: 11,
            }
          - {
              name: Dunn,
              station: engineer,
              design: spacer,
              skills: { engineering: 2, rifle: 1 },
              armour: cloth,
              weapons: [shotgun],
              morale: 11,
            }
  - id: raiders
    name: Raiders
    new: true
    briefing: Lie dark until she is close, and strike while she cannot jink.
    contacts: [{ unit: Kestrel, level: detected }]
    units:
      - name: Magpie
        at: [14, -6]
        dark: true
        role: wait
        crew: { gunnery: 0, morale: 8 }
        design:
          name: Raider
          tl: 11
          tons: 200
          thrust: 2
          armour: 49
          computer: 2
          batteries: [{ weapon: beam-laser, guns: 3, count: 2 }]
expect:
  battles: 200
  # The campaign goes on only if the crew usually win, and it needs some risk.
  winRate: { crew: [0.7, 0.95] }
