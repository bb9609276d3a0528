import type { RuleEvent } from '../../model/events.ts';
import type { UnitId } from '../../model/ids.ts';
import { isHostile } from '../../model/stance.ts';
import { byId, fileOn, unitById, type State } from '../../model/state.ts';
import type { StageContext } from '../stage.ts';

/** The step's shots, launches and guided flights at ships. */
function attacksIn(state: State, { events }: StageContext): { unit: UnitId; target: string }[] {
  return events
    .filter(
      (event) =>
        event.type === 'ShotFired' ||
        event.type === 'FlightLaunched' ||
        event.type === 'FlightGuided',
    )
    .filter(({ target }) => Object.hasOwn(state.unitIndex, target));
}

/** An attack on another side's ship makes the two hostile, hit or miss. */
export function* provoke(state: State, context: StageContext): Iterable<RuleEvent> {
  for (const { unit, target } of attacksIn(state, context)) {
    const [side, other] = [unitById(state, unit).side, unitById(state, target).side];
    if (isHostile(byId(state.sides, side), other)) continue;
    yield { type: 'StanceChanged', side, other, stance: 'hostile' };
  }
}

/** Whoever has a ship in contact sees it attack while it lies hove to. */
export function* watchFeints(state: State, context: StageContext): Iterable<RuleEvent> {
  for (const { unit } of attacksIn(state, context)) {
    if (!unitById(state, unit).hoveTo) continue;
    for (const { id: side } of state.sides) {
      const file = fileOn(state, side, unit);
      if (file && file.level !== 'none' && file.feignedTurn !== state.turn)
        yield { type: 'FeintSeen', side, contact: file.id };
    }
  }
}
