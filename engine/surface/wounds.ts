import type { BattleEvent } from '../battle/events.ts';
import { isPerson } from '../battle/figure.ts';
import type { State } from '../battle/state.ts';
import { gather } from '../lists.ts';
import type { StageContext } from '../space/stage.ts';
import { systemOf } from '../systems/systems.ts';

/** Whoever has been wounded this round may now be stunned, unconscious or worse. */
export function* settleWounds(state: State, context: StageContext): Iterable<BattleEvent> {
  const wounded = new Set(
    gather(context.events, (event) =>
      event.type === 'Wounded' || event.type === 'TrackMarked' ? [event.figure] : [],
    ),
  );
  for (const person of state.figures.filter(isPerson).filter(({ id }) => wounded.has(id))) {
    yield* systemOf(state.rules).surface.body.settle(
      person,
      state.round,
      state.rules,
      context.dice(person.id, 'wounded'),
    );
  }
}
