format: 1
kind: ship
name: Fighter
description: A pilot, a pair of lasers and a drive. Hard to find, and gone at the first good hit.
tl: 13
tons: 20
thrust: 6
armour: 40
computer: 4
gunners: 0
emission: faint
sensors: { activeEms: far-orbit, passiveEms: extreme }
batteries:
  - { weapon: pulse-laser, guns: 2 }
