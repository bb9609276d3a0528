# Assumed: the usual range is assumed for neutrino (line 5).
# Unused: no effect in these rules: cost, hardpoints, DefDM, Config, Fusion, Duration, TrueAcc, Agility, Crew (line 1).

format: 1
kind: ship
name: Heron class revenue cutter
tl: 13
tons: 500
thrust: 3
jump: 2
armour: 43
computer: 5
gunners: 4
emission: faint
computers: 3
sensors: {activeEms: far-orbit, passiveEms: substellar, neutrino: true}
batteries:
  - {weapon: missile, guns: 3, count: 1, bearing: 1, salvos: 20}
  - {weapon: beam-laser, guns: 3, count: 3, bearing: 2}
  - {weapon: sandcaster, guns: 3, count: 1, bearing: 1}
hits:
  hull: [450, 1125]
  power: [30, 60]
  manoeuvre: [36, 72]
  jump: [14, 28]
