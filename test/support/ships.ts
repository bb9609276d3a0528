// Ships written for these tests, in each form that is imported.

export const PROFILE = `CraftID: Heron class revenue cutter, TL13, MCr300
Hull: 450/1,125, Disp=500, Config=2SL, Armor=43F
Power: 30/60, Fusion=4000MW, Duration=30days
Loco: 36/72, Maneuver=3, 14/28, Jump=2, TrueAcc=3.4G, Agility=1
Sensors: EMS Active(Far Orbit), EMS
Passive(Substellar), Neutrino Sensor(10kw)
Off: Hardpoints=5
           Missile=x03   BeamLaser=x04
     Batteries     1               3
     Bearing       1               2
Def: DefDM+4
           SandCaster=x04
     Batteries        1
     Bearing          1
Control: Computer Mod5*3
Accom: Crew=12 (2 bridge, 4 gunners, 6 troops)
Other: MissileMagazine=6kl(20b-r), EmLevel=Faint
`;

export const BLOCK = `CA-2207 Long Patience   CA-K1446G3-460302-950E9-0   MCr9,120.5   12,000 tons
      batteries bearing             3   2 42 13                    Crew=140.
              batteries             4   2 52 13                      TL=14.
Passengers=0. Low=10. Cargo=200. Fuel=5,400. EP=720. Agility=4. Marines=40.
`;

export const CALLISTO = {
  name: 'Tinker',
  displacement: 300,
  hull: 132,
  armor: 3,
  maneuver: 3,
  jump: 2,
  power: 200,
  fuel: 62,
  crew: 6,
  sensors: 'Improved',
  stealth: 'Basic',
  computer: 15,
  weapons: [
    { kind: 'Pulse', mount: { Turret: 2 } },
    { kind: 'Pulse', mount: { Turret: 2 } },
    { kind: 'Particle', mount: 'Barbette' },
    { kind: 'Particle', mount: { Bay: 'Medium' } },
  ],
  tl: 13,
};

/** House rules that add a weapon. */
export const RAILGUN = `weapons:
  railgun: { kind: beam, penetration: 150, damage: 40, signature: none }
`;
