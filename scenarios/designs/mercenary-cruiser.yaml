format: 1
kind: ship
name: Mercenary cruiser
description: A troop carrier with eight turrets, deadly to whatever comes close.
tl: 12
tons: 800
thrust: 3
jump: 3
armour: 49
computer: 4
gunners: 7
emission: strong
sensors: { activeEms: far-orbit, passiveEms: interplanetary }
batteries:
  - { weapon: beam-laser, guns: 3, count: 2 }
  - { weapon: fusion-gun, guns: 2 }
  - { weapon: missile, guns: 3, count: 2 }
  - { weapon: sandcaster, guns: 3, count: 2 }
