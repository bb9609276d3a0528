format: 1
name: Missile screen
description: Two missile boats try to stop a mercenary cruiser, whose sand must hold.
turnLimit: 60
sides:
  - id: blue
    name: System Defence
    units:
      - { name: Portcullis, design: system-defence-boat, at: [-35, -4], vector: [0, 0] }
      - { name: Drawbridge, design: system-defence-boat, at: [-39, 4], vector: [0, 0] }
  - id: red
    name: Free Company
    units:
      - { name: Last Argument, design: mercenary-cruiser, at: [35, 0], vector: [-4, 0] }
