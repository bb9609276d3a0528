format: 1
name: Three-way salvage
description: Three claimants arrive at one prize, and none will share it.
turnLimit: 60
sides:
  - id: blue
    name: Imperial Navy
    briefing: Whichever two fight first, the third will thank them.
    units:
      - {
          name: Vigilant,
          design: patrol-cruiser,
          at: [-24, 0],
          vector: [2, 0],
          crew: { gunnery: 2 },
        }
  - id: red
    name: Pirates
    briefing: Whichever two fight first, the third will thank them.
    units:
      - { name: Nightjar, design: corsair, at: [24, -24], vector: [-2, 2], crew: { gunnery: 2 } }
  - id: green
    name: Salvage Company
    briefing: Whichever two fight first, the third will thank them.
    units:
      - { name: Finder's Fee, design: close-escort, at: [0, 24], vector: [0, -2] }
