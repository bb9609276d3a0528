format: 1
name: All hands
description: One ship for four players, between an armoured gunboat and a missile sloop. Each station has a way to save her.
houseRules: action-stations
turnLimit: 30
sides:
  - id: crew
    name: Halcyon's crew
    briefing: >-
      Take a station each, and share the captain or give her to a fifth player. The pilot keeps
      Mastiff's lasers off you. You have no sand, so the sensors must spoof Hornet's nuclear missiles.
      Your beams barely scratch Mastiff without an overcharge or a pinpoint shot, and the gunner must
      choose which enemy dies first.
    contacts: [{ unit: Mastiff, level: identified }, { unit: Hornet, level: identified }]
    onFile: [Mastiff, Hornet]
    units:
      - name: Halcyon
        at: [0, 0]
        vector: [2, 0]
        design:
          name: Armed packet
          tl: 12
          tons: 400
          thrust: 4
          jump: 2
          armour: 53
          computer: 3
          gunners: 1
          batteries: [{ weapon: beam-laser, guns: 3, count: 2 }]
        crew:
          - { name: Okoro, station: captain, design: spacer, skills: { leader: 2 }, morale: 11 }
          - { name: Vance, station: pilot, design: spacer, skills: { pilot: 1 } }
          - { name: Imre, station: gunner, design: spacer, skills: { gunnery: 2 } }
          - { name: Sable, station: sensors, design: spacer, skills: { sensor-ops: 2 } }
          - { name: Dunn, station: engineer, design: spacer, skills: { engineering: 3 } }
    hints:
      - turn: 2
        phase: movement
        pointsAt: burn
        text: >-
          Each G past Vance's Pilot skill takes 2 off Imre's aim, unless Okoro leads the pilot. Leave
          1G unburned if Dunn is to overcharge. The brightest hexes lie across Mastiff's line of
          fire, and against your drift.
      - turn: 2
        phase: movement
        pointsAt: sensors
        text: >-
          Sable has one action. Spoof missiles that are about to strike. With none due, outguess the
          enemy: a jam beats a paint, a paint beats listening, and listening beats a jam.
      - turn: 3
        phase: movement
        pointsAt: engineer
        text: >-
          Any action is 2 harder for each turn running that it is taken. So Dunn can overload in one
          turn, for thrust that spoils nobody's aim, and overcharge in the next.
      - turn: 4
        phase: movement
        pointsAt: captain
        text: >-
          A lead is 2 harder for each turn running that it goes to one station. Okoro can lead Vance
          in one turn, and Imre in the next.
      - phase: fire
        pointsAt: shots
        text: >-
          Hornet is thin-skinned, but its missiles can be spoofed; Mastiff's lasers do most of the
          harm. A pinpoint shot is harder, and does far more, so take it when
          the odds are good.
  - id: raiders
    name: Raiders
    briefing: Come at her from two bearings. She can jink across only one, and spoof only one flight a turn.
    contacts: [{ unit: Halcyon, level: identified }]
    onFile: [Halcyon]
    units:
      - name: Mastiff
        at: [32, -6]
        vector: [-1, 0]
        crew: { gunnery: 2, morale: 8 }
        design:
          name: Gunboat
          tl: 12
          tons: 200
          thrust: 2
          armour: 80
          # Under Storyteller, armour this thick would give more dice than Halcyon's lasers can beat.
          storyteller: { soak: 6 }
          computer: 3
          batteries: [{ weapon: beam-laser, guns: 3, count: 2 }]
          hits: { power: [50, 100], manoeuvre: [40, 80] }
      - name: Hornet
        at: [24, 14]
        vector: [1, -2]
        crew: { gunnery: 2, morale: 8 }
        design:
          name: Missile sloop
          tl: 12
          tons: 200
          thrust: 2
          armour: 40
          computer: 2
          batteries: [{ weapon: nuclear-missile, guns: 3 }]
          hits: { power: [40, 80] }
expect:
  battles: 200
  # An even fight: no side wins more than three in five.
  winRate: { crew: [0.4, 0.6] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: 'a46fb149baacbda3'
