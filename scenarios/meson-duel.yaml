format: 1
name: Meson duel
description: Two capital ships close, each knowing that one good hit past the screen can end it.
turnLimit: 60
sides:
  - id: blue
    name: Imperial Navy
    units:
      - { name: Adamant, design: meson-cruiser, at: [-150, 20], vector: [8, 0] }
  - id: red
    name: Secessionists
    units:
      - { name: Defiance, design: meson-cruiser, at: [150, -20], vector: [-8, 0] }
