// A table whose cells are coloured by a share, for the reports of a tournament and of a sweep of two
// settings. Each cell also has its figure, so nothing is told by colour alone.

import type { Element } from 'xast';
import { x } from 'xastscript';

export interface HeatCell {
  /** From 0, which is orange, through a half, which is dark, to 1, which is blue. */
  readonly share: number;
  readonly text: string;
  /** What is shown when the pointer rests on it. */
  readonly detail: string;
  readonly link?: string | undefined;
}

interface HeatMap {
  readonly corner: string;
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly cells: readonly (HeatCell | undefined)[];
  }[];
}

const HUES = { low: 28, high: 208 };

export function heatMap({ corner, columns, rows }: HeatMap): Element {
  const head = x(
    'tr',
    [corner, ...columns].map((name) => x('th', { scope: 'col' }, name)),
  );
  const body = rows.map(({ name, cells }) =>
    x('tr', [x('th', { scope: 'row' }, name), ...cells.map(cellOf)]),
  );
  return x('div', [x('table', { class: 'heat' }, [x('thead', [head]), x('tbody', body)])]);
}

function cellOf(cell: HeatCell | undefined): Element {
  if (!cell) return x('td', '');
  const { share, text, detail, link } = cell;
  const strength = Math.abs(2 * share - 1);
  const colour = `hsl(${share < 0.5 ? HUES.low : HUES.high} ${Math.round(85 * Math.sqrt(strength))}% ${Math.round(13 + 21 * strength)}%)`;
  const content = link === undefined ? text : x('a', { href: link }, text);
  return x('td', { style: `background: ${colour}`, title: detail }, [content]);
}
