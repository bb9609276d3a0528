format: 1
name: Missile screen
description: A missile boat bars the way to a patrol cruiser, whose sand must hold.
turnLimit: 60
sides:
  - id: blue
    name: System Defence
    briefing: Its sand meets one hexside a turn. Bring your flights in together, before your magazine is empty.
    units:
      - { name: Portcullis, design: system-defence-boat, at: [-35, 0], crew: { gunnery: 3 } }
  - id: red
    name: Free Company
    briefing: Each beam that you turn on its missiles is one that is not cutting through its armour.
    units:
      - { name: Last Argument, design: patrol-cruiser, at: [35, 0], vector: [-4, 0] }
expect:
  battles: 500
  winRate: { blue: [0.63, 0.78], red: [0.22, 0.37] }
  medianTurns: [13, 27]
  hash: '670a0043c01d1ec8'
