format: 1
name: Ambush
description: A corsair lies dark across the path of a patrol cruiser.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Customs Patrol
    briefing: Ships have vanished on this lane. Your active sensor may find the cause, and will certainly announce you. Jink as soon as you have a bearing.
    units:
      - name: Lantern
        design: patrol-cruiser
        at: [-45, 8]
        vector: [6, 0]
        crew: { gunnery: 1 }
  - id: red
    name: Pirates
    briefing: The cruiser has not seen you. Every turn that you stay dark brings it nearer, but a dark ship cannot jink, so light the drive before it finds you.
    units:
      - { name: Nightjar, design: corsair, at: [0, 0], vector: [0, 0], dark: true }
expect:
  battles: 200
  # An open fight: each side wins at least one in three.
  winRate: { blue: [0.33, 0.67], red: [0.33, 0.67] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '243b9e8ee0cc0197'
