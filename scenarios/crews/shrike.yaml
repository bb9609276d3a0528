format: 1
kind: crew
description: The privateers of the Shrike, who have a Zhodani renegade among their boarders.
crew:
  - {
      name: Marrow,
      station: captain,
      design: spacer,
      upp: 789A97,
      skills: { leader: 2, pilot: 1 },
      morale: 10,
    }
  - { name: Ilse, station: pilot, design: spacer, upp: 6B7885, skills: { pilot: 2 } }
  - {
      name: Quill,
      station: sensors,
      design: spacer,
      upp: 577B96,
      skills: { sensor-ops: 2 },
      awake: 26,
    }
  - { name: Dagan, station: gunner, design: spacer, upp: 8A8654, skills: { gunnery: 2 } }
  - { name: Pell, station: gunner, design: spacer, upp: 797675, skills: { gunnery: 1 } }
  - { name: Wick, station: gunner, design: spacer, upp: 686764, skills: { gunnery: 1 } }
  - { name: Osk, station: engineer, design: spacer, upp: 969873, skills: { engineering: 2 } }
  - {
      name: Nessa,
      station: medic,
      design: spacer,
      upp: 577AC8,
      skills: { first-aid: 2, medical: 1 },
    }
  - {
      name: Brannoch,
      station: marine,
      design: soldier,
      upp: B9B554,
      skills: { rifle: 2, zero-g: 1 },
      charges: 2,
      morale: 12,
    }
  - { name: Tace, station: marine, design: soldier, skills: { zero-g: 0 }, charges: 1, morale: 11 }
  - { name: Hob, station: marine, design: soldier, skills: { zero-g: 0 }, charges: 1, morale: 11 }
  - name: Zhdiefr
    station: marine
    armour: cloth
    weapons: [snub-pistol]
    storyteller:
      attributes:
        {
          strength: 1,
          dexterity: 3,
          endurance: 3,
          charisma: 1,
          manipulation: 2,
          status: 3,
          perception: 3,
          intelligence: 5,
          wits: 2,
        }
      abilities: { dodge: 3, zero-g: 2, stealth: 2, handgun: 2, first-aid: 1 }
      virtues: { conscience: 1, selfControl: 3, cuf: 4 }
      backgrounds: { terms: 4, contacts: 3, mentor: 3 }
      flaws: 3
      psr: 4
      talents: { telepathy: 4, awareness: 2 }
      tricks: [shield, stun, assault, regenerate, accelerate-healing]
