import type { Design } from '../battle/design.ts';
import { must } from '../errors.ts';
import type { Rules } from '../tables/rules.ts';

/** Somebody aboard a ship. */
export type Hand = NonNullable<Design['people']>[number];

const POSTS = ['bridge', 'engineering', 'bridge', 'engineering', 'quarters'] as const;

/** Those that a design lists, or else a crew and troops by its tonnage and gunners. */
export function complementOf(
  { people, tons, gunners }: Design,
  { boarding: { crew, troops }, people: stock }: Rules,
): readonly Hand[] {
  if (people) return people;
  const many = (id: string, length: number, postOf: (index: number) => Hand['post']): Hand[] => {
    const design = must(stock[id], 'such person');
    return Array.from({ length }, (_, index) => ({
      name: `${design.name} ${index + 1}`,
      post: postOf(index),
      design,
    }));
  };
  const hands = Math.max(crew.least, Math.ceil(tons / crew.tonsEach) + gunners);
  const soldiers = tons < troops.fromTons ? 0 : Math.floor(tons / troops.tonsEach);
  return [
    ...many(
      crew.design,
      Math.min(crew.most, hands),
      (index) => POSTS[index % POSTS.length] ?? 'quarters',
    ),
    ...many(troops.design, Math.min(troops.most, soldiers), () => 'troops'),
  ];
}

/** Who goes across to board, and who stays: the troops go or, if there are none, the latter half of the crew. */
export function partyOf(design: Design, rules: Rules): { party: Hand[]; rest: Hand[] } {
  const all = complementOf(design, rules);
  const troops = all.filter(({ post }) => post === 'troops');
  const party = troops.length > 0 ? troops : all.slice(all.length >> 1);
  return { party, rest: all.filter((hand) => !party.includes(hand)) };
}
