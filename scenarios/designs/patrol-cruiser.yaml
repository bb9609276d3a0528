format: 1
kind: ship
name: Patrol cruiser
description: The navy's maid of all work, with something of everything.
tl: 12
tons: 400
thrust: 4
jump: 3
armour: 46
computer: 3
gunners: 4
emission: moderate
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: beam-laser, guns: 3, count: 2 }
  - { weapon: missile, guns: 3 }
  - { weapon: sandcaster, guns: 3 }
