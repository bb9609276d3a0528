# Keso earns a tally in leader.
# Dareth earns a tally in pilot.
# Ranara earns a tally in sensor-ops.
# Naleth earns a tally in gunnery.
# Pavun earns a tally in gunnery.
# Galov earns a tally in gunnery.

format: 1
kind: aftermath
description: After The toll
days: 3
sides:
  - id: navy
    sandCost: 0
    lost: []
    units:
      - name: Heron
        wear:
          under: megatraveller
          damage: {hull: 3}
          ammunition: {missile-1: 0}
        crew:
          gunnery: 1
          sensorOps: 1
          pilot: 1
          engineering: 1
          morale: 7
          members:
            - name: Keso
              station: captain
              upp: "937278"
              skills: {leader: 2, first-aid: 2, sensor-ops: 2, zero-g: 1, gunnery: 1, tactics: 1, medical: 1, rifle: 0}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 6
              career: navy 2
              experience:
                tallies: {leader: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Dareth
              station: pilot
              upp: 75B497
              skills: {pilot: 6, sensor-ops: 2, gunnery: 2, tactics: 2, zero-g: 1, first-aid: 1, leader: 1, engineering: 1, medical: 1, rifle: 0, handgun: 0}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 11
              career: navy 3
              experience:
                tallies: {pilot: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Ranara
              station: sensors
              upp: "345653"
              skills: {sensor-ops: 3, gunnery: 3, engineering: 3, zero-g: 1, pilot: 1, leader: 1}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 4
              career: navy 2
              experience:
                tallies: {sensor-ops: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Naleth
              station: gunner
              upp: A53774
              skills: {sensor-ops: 5, gunnery: 4, engineering: 2, rifle: 1, zero-g: 1, tactics: 1}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 8
              career: navy 3
              experience:
                tallies: {gunnery: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Pavun
              station: gunner
              upp: "587984"
              skills: {gunnery: 2, engineering: 2, rifle: 1, zero-g: 1, leader: 1, sensor-ops: 1, handgun: 0}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 5
              career: navy 2
              experience:
                tallies: {gunnery: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Galov
              station: gunner
              upp: "769652"
              skills: {gunnery: 7, tactics: 3, engineering: 3, sensor-ops: 2, zero-g: 1, rifle: 1}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 6
              career: navy 3
              experience:
                tallies: {gunnery: 1}
                sinceTally: 3
                sinceThrow: 3
            - name: Joreth
              station: gunner
              upp: 65AA58
              skills: {gunnery: 3, sensor-ops: 3, engineering: 2, zero-g: 1, leader: 1}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 5
              career: navy 2
            - name: Oren
              station: engineer
              upp: 46A859
              skills: {engineering: 1, zero-g: 1, gunnery: 1, rifle: 1, pilot: 1}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 5
              career: navy 1
            - name: Fena
              station: medic
              upp: "496688"
              skills: {pilot: 5, sensor-ops: 5, first-aid: 2, rifle: 1, zero-g: 1, tactics: 1, leader: 1, gunnery: 1, medical: 1, handgun: 0}
              armour: vacc-suit
              weapons: [shotgun, snub-pistol]
              morale: 8
              career: navy 3
            - name: Loris
              station: marine
              upp: 55666B
              skills: {brawling: 3, rifle: 2, blade: 2, zero-g: 1, high-energy: 1, leader: 1, gunnery: 1, demolitions: 1, handgun: 0}
              armour: combat-armour
              weapons: [gauss-rifle, grenade, cutlass]
              career: marines 2
            - name: Veri
              station: marine
              upp: "873788"
              skills: {rifle: 1, zero-g: 1, blade: 1, demolitions: 1, brawling: 1, recon: 1, handgun: 0}
              armour: combat-armour
              weapons: [gauss-rifle, grenade, cutlass]
              morale: 8
              career: marines 1
            - name: Irara
              station: marine
              upp: 5A8653
              skills: {rifle: 5, blade: 4, brawling: 3, demolitions: 2, zero-g: 1, leader: 1, recon: 1, high-energy: 1}
              armour: combat-armour
              weapons: [gauss-rifle, grenade, cutlass]
              morale: 12
              career: marines 3
            - name: Halo
              station: marine
              upp: 4882A4
              skills: {rifle: 5, blade: 2, zero-g: 1, recon: 1, brawling: 1, handgun: 0, first-aid: 0}
              armour: combat-armour
              weapons: [gauss-rifle, grenade, cutlass]
              morale: 10
              career: marines 2
            - name: Enun
              station: marine
              upp: "378365"
              skills: {rifle: 2, blade: 1, zero-g: 1, handgun: 0}
              armour: combat-armour
              weapons: [gauss-rifle, grenade, cutlass]
              morale: 5
              career: marines 1
        design:
          name: Heron class revenue cutter
          tl: 13
          tons: 500
          thrust: 3
          jump: 2
          armour: 43
          computer: 5
          computers: 3
          gunners: 4
          emission: faint
          sensors: {activeEms: long, passiveEms: substellar, neutrino: long}
          batteries:
            - {weapon: missile, guns: 3, count: 1, salvos: 20}
            - {weapon: beam-laser, guns: 3, count: 3, bearing: 2}
            - {weapon: sandcaster, guns: 3, count: 1}
          hits:
            power: [30, 60]
            jump: [14, 28]
      - name: Crow
        wear:
          under: megatraveller
          damage: {hull: 156, manoeuvre: 49, jump: 49, beam-laser-1: 6}
        crew: {gunnery: 1, sensorOps: 1, pilot: 1, engineering: 1, morale: 7}
        design:
          name: Scout
          tl: 13
          tons: 100
          thrust: 2
          jump: 2
          armour: 40
          computer: 2
          computers: 3
          gunners: 1
          emission: faint
          sensors: {activeEms: long, passiveEms: interstellar, densitometer: medium, neutrino: long}
          batteries:
            - {weapon: beam-laser, guns: 2, count: 1}
            - {weapon: sandcaster, guns: 1, count: 1}
          hits: {}
    people: []
  - id: pirates
    sandCost: 0
    lost: [Crow]
    units:
      - name: Nightjar
        wear:
          under: megatraveller
          damage: {hull: 1784, manoeuvre: 48, bridge: 59, passiveEms: 59, railgun-1: 180}
        crew: {gunnery: 3, sensorOps: 1, pilot: 1, engineering: 1, morale: 9}
        design:
          name: Ship
          tl: 12
          tons: 300
          thrust: 4
          jump: 0
          armour: 40
          computer: 1
          computers: 3
          gunners: 1
          emission: moderate
          sensors: {activeEms: long, passiveEms: interplanetary}
          batteries:
            - {weapon: railgun, guns: 3, count: 1}
          hits: {}
    people: []
  - id: traders
    sandCost: 0
    lost: [Fair Margin]
    units: []
    people: []
