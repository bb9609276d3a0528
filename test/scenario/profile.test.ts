import { expect, test } from 'vitest';
import { loadDesign } from '../../engine/index.ts';
import { gunsOf, TURRETS } from '../../engine/scenario/profile/factors.ts';

const PROFILE = `CraftID: Heron class revenue cutter, TL13, MCr300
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

function read(content) {
  const warnings = [];
  const design = loadDesign(
    { file: 'p.txt', content },
    { onWarning: ({ line, message }) => warnings.push(`${line}: ${message}`) },
  );
  return { design, warnings };
}

test('a craft profile gives a design', () => {
  expect(read(PROFILE)).toMatchObject({
    warnings: [],
    design: {
      name: 'Heron class revenue cutter',
      tl: 13,
      tons: 500,
      thrust: 3,
      jump: 2,
      armour: 43,
      computer: 5,
      computers: 3,
      gunners: 4,
      emission: 'faint',
      sensors: { activeEms: 'long', passiveEms: 'substellar', neutrino: 'long' },
      batteries: [
        { weapon: 'missile', guns: 3, count: 1, bearing: 1, salvos: 20 },
        { weapon: 'beam-laser', guns: 3, count: 3, bearing: 2 },
        { weapon: 'sandcaster', guns: 3, count: 1, bearing: 1 },
      ],
      hits: { hull: [450, 1125], power: [30, 60], manoeuvre: [36, 72], jump: [14, 28] },
    },
  });
});

test.each([
  ['a chief gunner', PROFILE.replace('4 gunners', '1+3 gunners')],
  ['battery rounds in full', PROFILE.replace('20b-r', '20 battery rounds')],
  ['mail quoting', PROFILE.replaceAll(/^/gm, '> ')],
  ['tabs and Windows line ends', PROFILE.replaceAll(/ {2,}/g, '\t').replaceAll('\n', '\r\n')],
  ['prose round it', `A cutter for the border.\n\n${PROFILE}\nShe carries 9 gunners at need.\n`],
])('with %s it is the same design', (_, content) => {
  expect(read(content)).toEqual(read(PROFILE));
});

test('a drive rated above 6 gives its true acceleration, rounded down', () => {
  expect(
    read(PROFILE.replace('Maneuver=3', 'Maneuver=9').replace('3.4G', '5.9G')).design.thrust,
  ).toBe(5);
});

test('what is assumed, or looks like a slip, is warned of', () => {
  expect(read(PROFILE.replace('36/72', '36/720').replace(', EmLevel=Faint', '')).warnings).toEqual([
    '17: no EmLevel is given, so moderate is assumed',
    '4: manoeuvre points of 36/720 look like a slip, but are used as printed',
  ]);
});

test.each([
  ['Missile=x03', 'Missile=x90', 'p.txt:8: "Missile=x90" is a bay or spinal mount'],
  [', Armor=43F', '', 'p.txt:2: the profile gives no Armor'],
  [
    '1               3',
    '1',
    'p.txt:9: "Batteries     1" needs one number for each of the 2 weapons',
  ],
])('%j as %j is refused', (right, wrong, message) => {
  expect(() => read(PROFILE.replace(right, wrong))).toThrow(message);
});

test.each([
  ['beam-laser', 12, '1 2 3 6 10 15 21 30 30'],
  ['pulse-laser', 13, '1 1 2 3 6 10 15 21 30'],
  ['missile', 12, '1 3 6 12 18 30 30 30 30'],
  ['missile', 13, '1 1 3 6 12 18 30 30 30'],
  ['sandcaster', 7, '1 3 6 8 10 20 30 30 30'],
  ['sandcaster', 8, '1 1 3 6 8 10 20 30 30'],
  ['sandcaster', 10, '1 1 1 3 6 8 10 20 30'],
  ['plasma-gun', 11, '1 1 4 10 16 20 20 20 20'],
  ['plasma-gun', 12, '1 1 1 4 10 16 20 20 20'],
  ['fusion-gun', 13, '1 1 1 1 4 10 16 20 20'],
  ['fusion-gun', 14, '1 1 1 1 1 4 10 16 20'],
  ['particle-accelerator', 14, '1 2 4 6 8 10 10 10 10'],
  ['particle-accelerator', 15, '1 1 2 4 6 8 10 10 10'],
])('factors 1 to 9 of a %s at TL%i are %s guns', (weapon, tl, guns) => {
  const row = TURRETS.find((each) => each.weapon === weapon);
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((factor) => gunsOf(row, factor, tl)).join(' ')).toBe(guns);
});
