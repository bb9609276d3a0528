import { expect, test } from 'vitest';
import { botsAgainst, partOf, placeIn } from '../../engine/campaign/served/seats.ts';
import { stockSource } from '../../engine/files/index.ts';
import { Campaign, stockScenario } from '../../engine/index.ts';

const campaign = Campaign.start(stockSource('scenario', 'customs-stop'), { seed: '1' });
const { state } = campaign;
const sceneOf = (id) => stockScenario(id, { campaign: state });
const playing = (character) => ({
  name: `${character}'s player`,
  person: state.roster.find(({ name }) => name === character).id,
});
const placeOf = (scene, part, ...others) => placeIn(sceneOf(scene), 'crew', part, others);

test('a player sits at their character’s station, and the senior one is captain too', () => {
  const pilot = playing('Vance');
  const gunner = playing('Imre');
  expect(placeOf('skimming', pilot, gunner)).toEqual({
    name: pilot.name,
    side: 'crew',
    units: ['crew/Kestrel'],
    stations: ['pilot', 'captain'],
  });
  expect(placeOf('skimming', gunner, pilot).stations).toEqual(['gunner']);
});

test('on the ground a player is their character, and one with only a station sits it out', () => {
  const stationOnly = { name: 'Ed', person: null, station: 'captain' };
  expect(placeOf('the-camp', playing('Imre')).units).toEqual(['crew/Imre']);
  expect(placeOf('the-camp', stationOnly)).toBeUndefined();
  expect(placeOf('skimming', stationOnly).stations).toEqual(['captain']);
});

test('every side but the party is its bot’s', () => {
  expect(botsAgainst(sceneOf('skimming'), 'crew')).toEqual({ raiders: 'standard' });
});

test('a seat in the battle that began a campaign keeps its character, or else its station', () => {
  const seat = { id: 's', side: 'crew', name: 'Ana' };
  const { person } = playing('Sable');
  expect(partOf(state, { ...seat, stations: ['sensors'] })).toEqual({ name: 'Ana', person });
  expect(partOf(state, { ...seat, units: ['crew/Sable'] })).toEqual({ name: 'Ana', person });
  expect(partOf(state, { ...seat, stations: ['medic'] })).toEqual({
    name: 'Ana',
    person: null,
    station: 'medic',
  });
  expect(partOf(state, { id: 's', side: 'crew' })).toEqual({ name: 'Player', person: null });
});
