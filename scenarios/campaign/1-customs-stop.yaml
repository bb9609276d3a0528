format: 1
name: Customs stop
description: A revenue cutter means to look in the hold. Nobody need fire a shot.
houseRules: action-stations
turnLimit: 25
sides:
  - id: crew
    name: Travellers
    party: true
    briefing: >-
      A cutter is coming to inspect you. Heave to, and its party will come aboard and go again. Keep burning, and it will warn you once.
    neutral: [customs]
    known: true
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
  - id: customs
    name: Customs
    new: true
    known: true
    briefing: Have her heave to, dock, and send a party through her airlock.
    units:
      - { name: Lantern, design: patrol-cruiser, at: [12, -3], vector: [0, 0], role: inspect }
expect:
  battles: 50
  # Nobody fights, and a peaceful end counts as a draw.
  drawRate: [1, 1]
  medianTurns: [4, 8]
