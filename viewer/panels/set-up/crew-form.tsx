import type { JSX } from 'preact';
import { completeDesign, makeCrew, membersOf, splitCrew } from '#engine/host';
import { ORDINARY_CREW, STANDARD_RULES } from '#engine/model';
import { list, skillOfMember } from '#engine/words';
import { shipAt, type PlannedShip } from '../../model/planning.ts';
import type { Part } from '../../model/screen.ts';
import { randomName } from '../../model/storage.ts';
import { Choice } from '../controls.tsx';
import { SKILLS } from '../crew-skills.ts';
import { fileOf } from './design-form.tsx';
import { editing, FigureRow, Row } from './fields.tsx';

const TERMS = { green: 1, seasoned: 3, veteran: 5 } as const;

/** Plain figures, or named characters made by careers. */
export function CrewForm({
  ship,
  part,
}: {
  readonly ship: PlannedShip;
  readonly part: Extract<Part, { kind: 'ship' }>;
}): JSX.Element {
  const edit = editing((file) => shipAt(file, part));
  const { plain, members } = splitCrew(ship.crew);
  const recruit = edit((own, terms: string, { rules: { system } }) => {
    if (terms === 'plain') return (own.crew = { ...ORDINARY_CREW });
    const design = completeDesign(fileOf(own.design), STANDARD_RULES, (_, message) => ({
      message,
    }));
    return (own.crew = makeCrew(design, { seed: randomName(), terms: Number(terms), system }).map(
      (member) => ({ ...member, count: 1 }),
    ));
  });
  const kinds = Object.entries(TERMS).map(
    ([word, terms]) => [String(terms), `New ${word} characters`] as const,
  );
  return (
    <>
      <Row label="Made of">
        <Choice
          label="Crew"
          value={members ? 'named' : 'plain'}
          options={[
            ...(members ? [['named', 'These characters'] as const] : []),
            ['plain', 'Plain figures'],
            ...kinds,
          ]}
          onChoose={recruit}
        />
      </Row>
      {typeof members === 'object' ? (
        <p class="quiet">
          {list(
            membersOf(members, STANDARD_RULES, (_, message) => ({ message })).map(
              (member) => `${member.name} (${skillOfMember(member)})`,
            ),
          )}
          .
        </p>
      ) : (
        <div class="pairs">
          {SKILLS.map(([skill, label, most]) => (
            <FigureRow
              key={skill}
              label={label}
              range={[0, most]}
              value={plain[skill]}
              onSet={edit((own, level) => (own.crew = { ...plain, [skill]: level }))}
            />
          ))}
        </div>
      )}
    </>
  );
}
