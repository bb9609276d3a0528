format: 1
name: Missile screen
description: A missile boat bars the way to a patrol cruiser, whose sand must hold.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: System Defence
    briefing: Its sand is a level harder against a launch from Medium range, so come in. Its sensors can spoof only one flight a turn, and a hard jink does your missiles no harm.
    units:
      - {
          name: Portcullis,
          design: system-defence-boat,
          at: [-20, 0],
          crew: { gunnery: 4, pilot: 3 },
        }
  - id: red
    name: Free Company
    briefing: Burn whenever missiles arrive, and spoof them or spend beams on them. Its armour stops most of a plain hit, and an overcharge gets through.
    units:
      - {
          name: Last Argument,
          design: patrol-cruiser,
          at: [20, 0],
          vector: [-4, 0],
          crew: { gunnery: 3, pilot: 2, engineering: 3 },
        }
expect:
  battles: 200
  # An even fight: no side wins more than three in five.
  winRate: { blue: [0.4, 0.6], red: [0.4, 0.6] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: 'deeee07713fe9632'
