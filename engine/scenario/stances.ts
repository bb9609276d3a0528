import type { Stance, Stances } from '../model/stance.ts';
import { InputError } from '../errors.ts';
import { fold, quote, unknownName } from '../names.ts';
import type { Document } from './document/document.ts';
import type { SideFile } from './files.ts';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Sides are hostile unless one of the two says otherwise. */
export function stanceFinder(
  document: Document,
  files: readonly SideFile[],
  sides: readonly Named[],
): (side: string) => Stances {
  const stated = new Map<string, Stance>();
  const pair = (a: string, b: string): string => [a, b].sort().join('/');
  sides.forEach(({ id }, index) => {
    const others = sides.filter((other) => other.id !== id);
    for (const stance of ['neutral', 'allied'] as const) {
      files[index]?.[stance].forEach((typed, place) => {
        const refuse = (message: string): InputError =>
          new InputError(document.problem(['sides', index, stance, place], message));
        const other =
          others.find((each) => fold(each.id) === fold(typed)) ??
          others.find((each) => fold(each.name) === fold(typed));
        if (!other)
          throw refuse(
            unknownName(
              'other side',
              typed,
              others.map((each) => each.id),
            ),
          );
        if ((stated.get(pair(id, other.id)) ?? stance) !== stance) {
          throw refuse(`${quote(id)} and ${quote(other.id)} cannot be both neutral and allied`);
        }
        stated.set(pair(id, other.id), stance);
      });
    }
  });
  return (side) =>
    Object.fromEntries(
      sides
        .filter(({ id }) => id !== side)
        .map(({ id }) => [id, stated.get(pair(side, id)) ?? 'hostile']),
    );
}
