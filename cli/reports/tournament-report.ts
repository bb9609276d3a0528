// Builds the report of `vectorlock tournament`, as text, CSV and HTML.

import { x } from 'xastscript';
import { LEVEL_ELO, type Meeting, type Standing, type TournamentTable } from '#engine/trials';
import { percent, signed } from '#engine/narration';
import { csv } from './csv.ts';
import { interval, number, tableLines, type Table } from './figures.ts';
import { heatMap, type HeatCell } from './heat-map.ts';
import { page, tableOf } from './html.ts';

interface Report extends TournamentTable {
  /** With a budget, each has so many ships. */
  readonly entrants: readonly { readonly name: string; readonly ships?: number | undefined }[];
  readonly troubles: readonly { readonly words: string }[];
}

const MOST_CIRCLES = 10;
const GAP_WORDS = { clear: 'better', level: 'level', doubtful: 'in doubt' };

function elo(rating: number): string {
  return signed(Math.round(rating) + 0);
}

function whole(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function standingsTable({ standings, entrants }: Report): Table {
  const hasSquadrons = entrants.some(({ ships }) => ships !== undefined);
  const shipsOf = ({ name }: Standing): string[] =>
    hasSquadrons ? [`${entrants.find((each) => each.name === name)?.ships ?? 1}`] : [];
  return {
    head: [
      '',
      'Entrant',
      ...(hasSquadrons ? ['Ships'] : []),
      'Elo',
      '95% interval',
      'Battles',
      'Than the next',
    ],
    rows: standings.map((standing, place) => [
      `${place + 1}`,
      standing.name,
      ...shipsOf(standing),
      elo(standing.rating),
      `${elo(standing.low)} to ${elo(standing.high)}`,
      number(standing.battles),
      standing.gap === null ? '' : GAP_WORDS[standing.gap],
    ]),
    firstFigure: 2,
  };
}

/** For each entrant, its meeting with each in turn. It has none with itself. */
function crossRows({
  standings,
  meetings,
}: Report): { name: string; met: (Meeting | undefined)[] }[] {
  return standings.map(({ name }) => {
    const own = meetings.filter((each) => each.name === name);
    return { name, met: standings.map((other) => own.find(({ rival }) => rival === other.name)) };
  });
}

function remarksOn({ isClear, standings, circles }: Report): string[] {
  const isAnyLevel = standings.some(({ gap }) => gap === 'level');
  const more = circles.length - MOST_CIRCLES;
  return [
    isClear
      ? `The order is clear${isAnyLevel ? `. For those that are level, no gap was found, and one of ${2 * LEVEL_ELO} Elo would have been` : ''}.`
      : 'Part of the order is still in doubt. More --battles may settle it.',
    ...circles
      .slice(0, MOST_CIRCLES)
      .map(([a, b, c]) => `A circle: ${a} beats ${b}, which beats ${c}, which beats ${a}.`),
    ...(more > 0 ? [`There are ${more} more circles, which --json lists.`] : []),
    ...(circles.length > 0
      ? ['One rating cannot show a circle, so go by the cross table for these.']
      : []),
  ];
}

export function tournamentLines(report: Report): string[] {
  const rows = crossRows(report);
  const cross: Table = {
    head: ['', 'Its score against', ...rows.map((_, place) => `${place + 1}`)],
    rows: rows.map(({ name, met }, place) => [
      `${place + 1}`,
      name,
      ...met.map((meeting) => (meeting ? whole(meeting.score) : '·')),
    ]),
    firstFigure: 2,
  };
  return [...tableLines(standingsTable(report)), ...tableLines(cross), '', ...remarksOn(report)];
}

/** A row for each entrant, with a column for its score against each. */
export function tournamentCsv(report: Report): string {
  const rows = crossRows(report);
  return csv([
    [
      'place',
      'entrant',
      'rating',
      'low',
      'high',
      'battles',
      'ships',
      ...rows.map(({ name }) => `against ${name}`),
    ],
    ...report.standings.map(({ name, rating, low, high, battles }, place) => [
      place + 1,
      name,
      rating,
      low,
      high,
      battles,
      report.entrants.find((each) => each.name === name)?.ships ?? '',
      ...(rows[place]?.met ?? []).map((meeting) => meeting?.score ?? ''),
    ]),
  ]);
}

export function tournamentPage(
  title: string,
  subtitle: string,
  report: Report,
  linkTo: (meeting: Meeting) => string | undefined,
): string {
  const cellOf = (meeting: Meeting): HeatCell => {
    const { name, rival, wins, draws, losses, score, low, high } = meeting;
    return {
      share: score,
      text: whole(score),
      detail: `${name} against ${rival}: ${wins} won, ${draws} drawn and ${losses} lost. Score ${percent(score)} (${interval({ rate: score, low, high })}).`,
      link: linkTo(meeting),
    };
  };
  const rows = crossRows(report).map(({ name, met }, place) => ({
    name: `${place + 1}. ${name}`,
    cells: met.map((meeting) => meeting && cellOf(meeting)),
  }));
  return page(title, subtitle, [
    ...report.troubles.map(({ words }) => x('p', { class: 'trouble' }, words)),
    x('h2', 'Standings'),
    tableOf(standingsTable(report)),
    ...remarksOn(report).map((remark) => x('p', remark)),
    x('h2', 'Cross table'),
    x(
      'p',
      'Each row has one entrant’s score against the others. A cell that is underlined opens a typical battle.',
    ),
    heatMap({ corner: 'Against', columns: rows.map((_, place) => `${place + 1}`), rows }),
  ]);
}
