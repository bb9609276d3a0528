format: 1
kind: ship
name: Meson cruiser
description: A capital ship built round one gun, with bays to keep lesser craft away.
tl: 14
tons: 30000
thrust: 4
jump: 3
armour: 70
computer: 6
gunners: 12
hud: true
emission: strong
mesonScreen: 6
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: meson-gun, mount: spinal, factor: J }
  - { weapon: particle-accelerator, mount: bay, factor: 5, count: 2 }
  - { weapon: missile, mount: bay, salvos: 6 }
  - { weapon: repulsor, mount: bay }
