import type { BattleEvent } from '../../battle/events.ts';
import { isHostile } from '../../battle/stance.ts';
import { byId, unitById, type State } from '../../battle/state.ts';
import type { StageContext } from '../stage.ts';

/** A shot, launch or guided flight at another side's ship makes the two hostile, hit or miss. */
export function* provoke(state: State, context: StageContext): Iterable<BattleEvent> {
  const attacks = context.events.filter(
    (event) =>
      event.type === 'ShotFired' ||
      event.type === 'FlightLaunched' ||
      event.type === 'FlightGuided',
  );
  for (const { unit, target } of attacks) {
    if (!Object.hasOwn(state.unitIndex, target)) continue;
    const [side, other] = [unitById(state, unit).side, unitById(state, target).side];
    if (isHostile(byId(state.sides, side), other)) continue;
    yield { type: 'StanceChanged', side, other, stance: 'hostile' };
  }
}
