format: 1
name: Missile screen
description: A missile boat bars the way to a patrol cruiser, whose sand must hold.
turnLimit: 60
sides:
  - id: blue
    name: System Defence
    units:
      - { name: Portcullis, design: system-defence-boat, at: [-35, 0], crew: { gunnery: 3 } }
  - id: red
    name: Free Company
    units:
      - { name: Last Argument, design: patrol-cruiser, at: [35, 0], vector: [-4, 0] }
