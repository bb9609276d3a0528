format: 1
kind: ship
name: Free trader
description: A slow tramp freighter, armed just well enough to make a pirate think.
tl: 12
tons: 200
thrust: 1
jump: 1
armour: 40
computer: 2
gunners: 2
emission: moderate
sensors: { activeEms: planetary, passiveEms: interplanetary }
batteries:
  - { weapon: beam-laser, guns: 3 }
  - { weapon: sandcaster, guns: 3 }
