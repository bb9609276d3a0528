format: 1
kind: ship
name: Scout
description: A courier with better sensors than guns.
tl: 13
tons: 100
thrust: 2
jump: 2
armour: 40
computer: 2
gunners: 1
emission: faint
sensors: { activeEms: far-orbit, passiveEms: interstellar, densitometer: true, neutrino: true }
batteries:
  - { weapon: beam-laser, guns: 2 }
  - { weapon: sandcaster, guns: 1 }
