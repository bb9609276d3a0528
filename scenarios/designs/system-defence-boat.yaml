format: 1
kind: ship
name: System defence boat
description: With no jump drive to carry, it has room for armour and a deep magazine.
tl: 12
tons: 400
thrust: 5
armour: 55
computer: 4
gunners: 5
emission: faint
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: missile, guns: 6, count: 2, salvos: 20 }
  - { weapon: beam-laser, guns: 2 }
