format: 1
name: Three-way salvage
description: Three claimants arrive at one prize, and none will share it.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Imperial Navy
    briefing: You have the best gunners and the worst pilot. Keep both the others on one bearing, or no jink will serve against the two.
    units:
      - name: Vigilant
        design: patrol-cruiser
        at: [-24, 0]
        vector: [2, 0]
        crew: { gunnery: 4, engineering: 2, leader: 2 }
  - id: red
    name: Pirates
    briefing: You have the best pilot, but the thinnest armour and the worst gunners, and you are the last to arrive. Let the other two wear each other down as you come.
    units:
      - {
          name: Nightjar,
          design: corsair,
          at: [22, -22],
          vector: [-2, 2],
          crew: { gunnery: 0, pilot: 4, storyteller: { dexterity: 5 } },
        }
  - id: green
    name: Salvage Company
    briefing: Your guns are the heaviest, and you are the fastest. You start between the other two and have no sand, so shoot or spoof their missiles.
    units:
      - {
          name: Finder's Fee,
          design: close-escort,
          at: [-12, 12],
          vector: [0, -2],
          crew: { gunnery: 2, pilot: 2, storyteller: { dexterity: 1 } },
        }
expect:
  battles: 200
  # No claimant is hopeless, and none is safe.
  winRate: { blue: [0.15, 0.55], red: [0.15, 0.55], green: [0.15, 0.55] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '10e651bce21e9128'
