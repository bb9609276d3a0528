format: 1
name: The toll
description: Most of the keys that a battle in space can have.
turnLimit: 30
worlds:
  - { name: Haven, at: [0, -30], radius: 2, gravity: 0.8, noJumpWithin: 100 }
houseRules:
  missiles: { thrust: 8 }
  weapons:
    railgun: { kind: beam, penetration: 150, damage: 40, signature: none, reach: medium }
sides:
  - id: navy
    name: The Navy
    bot: search
    briefing: Take her whole.
    hints: [{ turn: 2, phase: fire, text: Aim for the drive. }]
    objective: { capture: Nightjar, survive: 25 }
    neutral: [traders]
    contacts: [{ unit: Nightjar, level: locked }]
    units:
      - { name: Heron, design: design.yaml, at: [-20, 0], vector: [2, 0], crew: crew.yaml }
  - id: pirates
    onFile: [Heron]
    objective: { escape: Nightjar, reach: { at: [90, 0], within: 3 } }
    units:
      - name: Nightjar
        design: { tl: 12, tons: 300, thrust: 4, batteries: [{ weapon: railgun, guns: 3 }] }
        at: [20, 0]
        dark: true
        activeSensor: false
        crew: { gunnery: 3, morale: 9 }
        wear: { damage: { hull: 120 } }
  - id: traders
    bot: drift
    units: [{ name: Fair Margin, design: free-trader, at: [0, -24], orbit: true }]
expect: { battles: 50, seed: toll, drawRate: [0, 0.5], survival: { Heron: [0.5, 1] }, medianTurns: [2, 20] }
