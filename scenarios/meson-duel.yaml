format: 1
name: Meson duel
description: Two capital ships close, each knowing that one good hit past the screen can end it.
houseRules: action-stations
turnLimit: 60
sides:
  - id: blue
    name: Imperial Navy
    briefing: Its screen stops a glancing meson hit, so every point of margin counts. Jink to keep its margin down, and outguess its sensors to raise your own.
    units:
      - { name: Adamant, design: meson-cruiser, at: [-100, 20], vector: [8, 0] }
  - id: red
    name: Secessionists
    briefing: Its screen stops a glancing meson hit, so every point of margin counts. Jink to keep its margin down, and outguess its sensors to raise your own.
    units:
      - { name: Defiance, design: meson-cruiser, at: [100, -20], vector: [-8, 0] }
expect:
  battles: 200
  # An even fight: no side wins more than three in five.
  winRate: { blue: [0.4, 0.6], red: [0.4, 0.6] }
  # It fits one sitting.
  medianTurns: [6, 14]
  hash: 'adb0a3b58676546c'
