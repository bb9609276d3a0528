// The stock battles on the start page, each as a picture, sorted by what a visitor wants to do.

import { sumBy } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { must, sortedBy } from '#engine/base';
import { STOCK, stockSource, type Scenario } from '#engine/files';
import { stockScenario } from '#engine/campaign';
import { startCampaign } from '../../model/campaign/opening.ts';
import { showScenario, watchStock } from '../../model/matches.ts';
import { attempt } from '../../model/notices.ts';
import { changeScenario } from '../../model/planning.ts';
import { randomName } from '../../model/random-name.ts';
import { useViewer } from '../viewer-context.ts';
import { Thumbnail } from './thumbnail.tsx';

/** What the stock campaign's party starts with, in credits. */
const OPENING_PURSE = 1_000_000;

const LESSON = 'first-battle';
/** The battles with a named crew or several sides, which give each of a group somebody to play. */
const FOR_A_GROUP = [
  'all-hands',
  'boarding',
  'starport-shootout',
  'three-way',
  'shrike-run',
  'shrike-prize',
];

interface Stock {
  readonly id: string;
  readonly scenario: Scenario;
}

function loaded(ids: readonly string[]): Stock[] {
  return ids.map((id) => ({ id, scenario: stockScenario(id) }));
}

/** `isHosted` is whether this page is a server's, and so can invite players. */
export function Shelves({ isHosted }: { readonly isHosted: boolean }): JSX.Element {
  const viewer = useViewer();
  const { lesson, alone, together, scenes } = useMemo(() => {
    const others = STOCK.scenarios.filter((id) => id !== LESSON && !FOR_A_GROUP.includes(id));
    return {
      lesson: loaded([LESSON]),
      alone: sortedBy(loaded(others), ({ id, scenario: { sides } }) => [
        sumBy(sides, ({ units, figures = [] }) => units.length + figures.length),
        id.length,
      ]),
      together: loaded(FOR_A_GROUP),
      scenes: loaded(STOCK.scenes),
    };
  }, []);
  const beginCampaign = (): Promise<void> =>
    startCampaign(viewer, stockSource('scenario', must(STOCK.scenes[0], 'scene')), {
      credits: OPENING_PURSE,
    });
  const cards = (stock: readonly Stock[]): JSX.Element[] =>
    stock.map((each) => <StockCard key={each.id} {...each} />);
  return (
    <div class="shelves">
      <Shelf title="Learn" about="Ten minutes, with a hint that points at each control.">
        {cards(lesson)}
      </Shelf>
      <Shelf title="Run a campaign" about="One ship, one crew and one purse, through four scenes.">
        <li class="saga">
          {scenes.map(({ id, scenario }) => (
            <figure key={id}>
              <Thumbnail scenario={scenario} />
              <figcaption>{scenario.name}</figcaption>
            </figure>
          ))}
          <button class="primary" onClick={() => attempt(viewer, beginCampaign)}>
            Start the stock campaign
          </button>
        </li>
      </Shelf>
      <Shelf
        title="Play together"
        about={
          isHosted ? (
            'Press Play, and then Invite players. Each takes a station on their phone.'
          ) : (
            <>
              Share this screen, or give everybody a station on their phone with{' '}
              <code>vectorlock serve all-hands --lan</code>
            </>
          )
        }
      >
        {cards(together)}
      </Shelf>
      <Shelf
        title="Play alone"
        about="Take a side against the bot. The smallest battles come first."
      >
        {cards(alone)}
      </Shelf>
    </div>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly about: ComponentChildren;
  readonly children: ComponentChildren;
}

function Shelf({ title, about, children }: ShelfProps): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <p class="quiet">{about}</p>
      <ul class="scenarios">{children}</ul>
    </section>
  );
}

function StockCard({ id, scenario }: Stock): JSX.Element {
  const viewer = useViewer();
  const { name, description } = scenario;
  const watch = (): void => {
    watchStock(viewer, id, randomName());
    viewer.update({ playing: true });
  };
  return (
    <li>
      <Thumbnail scenario={scenario} />
      <h3>{name}</h3>
      <p>{description}</p>
      <div class="row">
        <button aria-label={`Watch ${name}`} onClick={watch}>
          Watch
        </button>
        <button
          aria-label={`Change ${name}`}
          onClick={() => attempt(viewer, () => changeScenario(viewer, scenario))}
        >
          Change
        </button>
        <button
          class="primary"
          aria-label={`Play ${name}`}
          onClick={() => showScenario(viewer, scenario, { kind: 'page' })}
        >
          Play
        </button>
      </div>
    </li>
  );
}
