format: 1
kind: ship
name: Close escort
description: Small, fast and modern, with two accelerators that bite at any range.
tl: 14
tons: 300
thrust: 5
jump: 4
armour: 46
computer: 4
gunners: 3
emission: moderate
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: particle-accelerator, guns: 1, count: 2 }
  - { weapon: beam-laser, guns: 3 }
