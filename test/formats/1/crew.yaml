format: 1
kind: crew
description: For a Heron class revenue cutter, from seed 1.
crew:
  - name: Keso
    station: captain
    career: navy 2
    upp: "937278"
    skills: {leader: 2, first-aid: 2, sensor-ops: 2, zero-g: 1, gunnery: 1, tactics: 1, medical: 1, rifle: 0}
    morale: 6
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Dareth
    station: pilot
    career: navy 3
    upp: 75B497
    skills: {pilot: 6, sensor-ops: 2, gunnery: 2, tactics: 2, zero-g: 1, first-aid: 1, leader: 1, engineering: 1, medical: 1, rifle: 0, handgun: 0}
    morale: 11
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Ranara
    station: sensors
    career: navy 2
    upp: "345653"
    skills: {sensor-ops: 3, gunnery: 3, engineering: 3, zero-g: 1, pilot: 1, leader: 1}
    morale: 4
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Naleth
    station: gunner
    career: navy 3
    upp: A53774
    skills: {sensor-ops: 5, gunnery: 4, engineering: 2, rifle: 1, zero-g: 1, tactics: 1}
    morale: 8
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Pavun
    station: gunner
    career: navy 2
    upp: "587984"
    skills: {gunnery: 2, engineering: 2, rifle: 1, zero-g: 1, leader: 1, sensor-ops: 1, handgun: 0}
    morale: 5
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Galov
    station: gunner
    career: navy 3
    upp: "769652"
    skills: {gunnery: 7, tactics: 3, engineering: 3, sensor-ops: 2, zero-g: 1, rifle: 1}
    morale: 6
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Joreth
    station: gunner
    career: navy 2
    upp: 65AA58
    skills: {gunnery: 3, sensor-ops: 3, engineering: 2, zero-g: 1, leader: 1}
    morale: 5
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Oren
    station: engineer
    career: navy 1
    upp: 46A859
    skills: {engineering: 1, zero-g: 1, gunnery: 1, rifle: 1, pilot: 1}
    morale: 5
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Fena
    station: medic
    career: navy 3
    upp: "496688"
    skills: {pilot: 5, sensor-ops: 5, first-aid: 2, rifle: 1, zero-g: 1, tactics: 1, leader: 1, gunnery: 1, medical: 1, handgun: 0}
    morale: 8
    armour: vacc-suit
    weapons: [shotgun, snub-pistol]
  - name: Loris
    station: marine
    career: marines 2
    upp: 55666B
    skills: {brawling: 3, rifle: 2, blade: 2, zero-g: 1, high-energy: 1, leader: 1, gunnery: 1, demolitions: 1, handgun: 0}
    morale: 7
    armour: combat-armour
    weapons: [gauss-rifle, grenade, cutlass]
  - name: Veri
    station: marine
    career: marines 1
    upp: "873788"
    skills: {rifle: 1, zero-g: 1, blade: 1, demolitions: 1, brawling: 1, recon: 1, handgun: 0}
    morale: 8
    armour: combat-armour
    weapons: [gauss-rifle, grenade, cutlass]
  - name: Irara
    station: marine
    career: marines 3
    upp: 5A8653
    skills: {rifle: 5, blade: 4, brawling: 3, demolitions: 2, zero-g: 1, leader: 1, recon: 1, high-energy: 1}
    morale: 12
    armour: combat-armour
    weapons: [gauss-rifle, grenade, cutlass]
  - name: Halo
    station: marine
    career: marines 2
    upp: 4882A4
    skills: {rifle: 5, blade: 2, zero-g: 1, recon: 1, brawling: 1, handgun: 0, first-aid: 0}
    morale: 10
    armour: combat-armour
    weapons: [gauss-rifle, grenade, cutlass]
  - name: Enun
    station: marine
    career: marines 1
    upp: "378365"
    skills: {rifle: 2, blade: 1, zero-g: 1, handgun: 0}
    morale: 5
    armour: combat-armour
    weapons: [gauss-rifle, grenade, cutlass]
