format: 1
name: First battle
description: Learn to fly by vectors and to jink, in a short fight between two scouts. Hints guide you.
# Sturdy turrets keep both ships shooting until the hints have been read.
houseRules: [action-stations, { points: { perGun: 6 } }]
turnLimit: 40
sides:
  - id: blue
    name: Scout Service
    contacts: [{ unit: Jackdaw, level: identified }]
    units:
      - name: Kittiwake
        design: &scout
          name: Armed scout
          tl: 13
          tons: 100
          thrust: 2
          armour: 40
          computer: 3
          batteries: [{ weapon: pulse-laser, guns: 2 }]
          hits: { power: [35, 70], manoeuvre: [20, 40] }
        at: [-11, 1]
        vector: [3, 0]
        crew: { gunnery: 1, pilot: 2 }
    hints:
      - turn: 1
        phase: movement
        pointsAt: burn
        text: >-
          Choose a hex on this pad, and press Commit. That is your burn. It moves the marker where
          Kittiwake will be next turn; this turn she goes to her dashed ghost, whatever you order.
      - turn: 2
        phase: movement
        pointsAt: burn
        text: >-
          Now choose one of the brightest hexes. They lie across the smuggler's line of fire, and
          each G across it takes 1 off its shots. That is a jink. The odds under the pad follow.
      - turn: 3
        phase: movement
        pointsAt: jink
        text: >-
          Press Jink at range. You keep whatever speed you gain, and a jink the way that you are
          already drifting counts only half. This button jinks back, and holds the range.
      - turn: 4
        phase: movement
        pointsAt: engineer
        text: >-
          Choose for your engineer. An overcharge makes the beams harder, but needs 1G left unburned.
          An overload gives more thrust next turn, and then you can have both.
      - turn: 5
        phase: movement
        pointsAt: sensors
        text: >-
          Outguess the smuggler's sensors. A jam beats a paint, a paint beats listening, and
          listening beats a jam.
      - turn: 1
        phase: fire
        pointsAt: commit
        text: >-
          Your laser is already aimed, so press Commit. From this far it will do little, but a hit
          makes the next one easier. It stays on the smuggler, and one Commit now plays each turn.
      - phase: fire
        pointsAt: shots
        text: >-
          Your laser is already aimed at the smuggler, with its odds shown. Press Commit to fire.
  - id: red
    name: Smugglers
    bot: novice
    contacts: [{ unit: Kittiwake, level: identified }]
    units:
      - {
          name: Jackdaw,
          design: *scout,
          at: [11, -3],
          vector: [-1, 0],
          crew: { gunnery: 3, pilot: 2 },
        }
expect:
  battles: 200
  # The players' side is favoured, and still loses at least one in four.
  winRate: { blue: [0.5, 0.75] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '21e740156207b2a8'
