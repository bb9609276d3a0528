format: 1
name: The smuggler
description: The raiders' supply ship lies with its drive cold. Its papers say where their camp is, and its crew will not give them up.
houseRules: action-stations
turnLimit: 25
sides:
  - id: crew
    name: Travellers
    party: true
    briefing: >-
      Match her course, dock, choose who goes across, and take her bridge or her engineering.
    objective: { capture: Tallow }
    contacts: [{ unit: Tallow, level: identified }]
    units:
      - name: Kestrel
        at: [0, 0]
        vector: [1, 0]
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
  - id: smugglers
    name: Smugglers
    new: true
    briefing: You cannot run. Hold the bridge until their nerve goes.
    objective: { repel: Tallow }
    units:
      - name: Tallow
        at: [6, 0]
        vector: [1, 0]
        role: fight
        busy: { turns: 25, task: mending its drive }
        design:
          name: Supply ship
          tl: 10
          tons: 200
          thrust: 1
          armour: 40
          people:
            - { name: Skipper Rusk, design: spacer, morale: 8, post: bridge }
            - { name: Deckhand, design: thug, morale: 7, post: engineering }
expect:
  battles: 50
  # The risk is only to those who go across.
  winRate: { crew: [0.8, 1] }
