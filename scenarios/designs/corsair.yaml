format: 1
kind: ship
name: Corsair
description: A raider that hits hard and hides well, but has thin armour and no sand.
tl: 12
tons: 400
thrust: 3
jump: 2
armour: 40
computer: 3
gunners: 4
emission: faint
masking: true
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: pulse-laser, guns: 3, count: 2 }
  - { weapon: missile, guns: 3 }
