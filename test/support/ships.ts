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

export const CEPHEUS = `TL10 Tithe Collector

Using a 400-ton hull (8 Hull, 8 Structure), the Tithe Collector calls on worlds that are behind with their dues. It mounts jump drive D,
maneuver drive H and power plant H, giving a performance of Jump-2 and 4-G acceleration. Adjacent to the bridge is a computer Model 3.
The ship is equipped with Basic Military sensors (DM+0). Installed on the hardpoints are two triple turrets armed with beam lasers and
one double turret armed with a missile rack and a sandcaster. There are three small craft hangers, two holding fighters and one holding a
launch (all included in the ship’s cost). The hull is standard, and is armored with Crystaliron (4 points). The ship costs MCr188.5 and takes 60 weeks to build.
`;

export const BOOK_2 = `Using a 200-ton hull, the Lark is a packet for mail and a few passengers. It has jump drive-B, maneuver drive-B and
power plant-B, giving a performance of jump-2 and 2-G acceleration. Adjacent to the bridge is a computer Model/2. One double turret is
installed, with twin pulse lasers.
`;

export const IN_BOOK_TERMS = `book: mongoose
name: Kestrel
tons: 300
tl: 12
thrust: 3
jump: 2
armour: 4
computer: Computer/15
sensors: military
weapons:
  - triple turret (beam lasers) x2
  - single turret (sandcaster)
cost: MCr96.5
`;

export const TANK = `CraftID: Badger Light Tank, TL9, Cr210,000
   Hull: 3/8, Disp=3, Config=4USL+turret, Armor=28D
   Loco: 1/2, Tracks, Road=90kph, Offroad=36kph
    Off: Hardpoints=1

                 Ammo  Rds  Pen/Attn  Dmg  Range     Sig  ROF
9cm Gun          KEAP  40   33        10   Dist(18)  M    8
HMG              -     500  6/3       3    VLong(1)  H    80

  Accom: Crew=3
`;

export const PARTY = `Ysolde Marr 7A8B97 Age 34
Pilot-3, Navigation-1, Vacc Suit-1

Corporal Teague 9B9675 Age 30
Gunnery-2, Cbt Rifleman-2, Brawling-1

Ondine Vash 688CA8 Age 42
Engineering-3, Mechanical-1, JoT-1

Dr. Pell 567BD9 Age 46
Medical-3, Computer-1, Admin-1
`;
