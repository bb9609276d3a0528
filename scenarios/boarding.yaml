format: 1
name: Boarding
description: A corsair runs down a trader, shoots out its power, and sends a party across. The trader's crew mean to fight.
houseRules:
  - action-stations
  - people:
      pirate:
        name: Pirate
        upp: 988654
        skills: { rifle: 1, blade: 1, zero-g: 0 }
        armour: cloth
        weapons: [auto-rifle, cutlass, grenade]
        charges: 1
        morale: 10
    boarding:
      troops: { design: pirate, tonsEach: 80 }
turnLimit: 40
sides:
  - id: trader
    name: Fair Margin's crew
    briefing: You cannot outrun them. Hurt them if you can, and then hold the bridge or engineering until their nerve goes.
    objective: { repel: Fair Margin }
    units:
      - name: Fair Margin
        at: [0, 0]
        vector: [2, 0]
        design:
          name: Free trader
          tl: 11
          tons: 200
          thrust: 1
          armour: 40
          batteries: [{ weapon: beam-laser }]
          deck: |
            ~ ~ ~ ~ ~ # # # # # ~ ~ ~ ~ ~ ~
             ~ ~ ~ ~ ~ # A A # ~ ~ ~ ~ ~ ~ ~
            # # # # # # # = # # # # # ~ ~ ~
             # M M # H H H H H H H # # # # ~
            # M E # H H H H H H H # C C # #
             # E E # # # + # # # # # B B B #
            # E E L . . . . . . . L B B B #
             # E E # # + # # # + # # B B B #
            # J J # Q Q Q # Q Q Q # # # # #
             # # # # # # # # # # # # ~ ~ ~ ~
          people:
            - {
                name: Captain Anya,
                design: spacer,
                skills: { laser: 2 },
                weapons: [laser-carbine],
                morale: 11,
                post: bridge,
              }
            - {
                name: Pilot,
                design: spacer,
                weapons: [laser-carbine],
                skills: { laser: 1 },
                post: bridge,
              }
            - { name: Engineer, design: spacer, post: engineering }
            - { name: Gunner, design: spacer, weapons: [smg], post: engineering }
            - { name: Steward, design: spacer, post: quarters }
  - id: pirates
    name: Pirates
    briefing: Put its power plant out, match courses, dock and board. Your party can go only once.
    objective: { capture: Fair Margin }
    units:
      - { name: Nightjar, design: corsair, at: [-30, 6], vector: [5, -1], crew: { gunnery: 2 } }
expect:
  battles: 200
  # An open fight: each side wins at least one in three.
  winRate: { trader: [0.33, 0.67], pirates: [0.33, 0.67] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: '994a312a30a1f99c'
