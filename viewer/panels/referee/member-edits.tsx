import type { JSX } from 'preact';
import type { Edit, Ship } from '#engine/model';
import { EditForm, Fields, Fold, NumberField, PickField } from './form.tsx';

export function MemberEdits({
  ship: { id: unit, members },
}: {
  readonly ship: Ship;
}): JSX.Element | null {
  if (members.length === 0) return null;
  const read = (fields: Fields): Edit => ({
    type: 'tend',
    unit,
    member: fields.text('Member'),
    ...(fields.text('First') === 'heal' && { heal: true }),
    ...(fields.text('Wounds') !== '' && { wounds: fields.number('Wounds') }),
    ...(fields.text('Hours awake') !== '' && { awake: fields.number('Hours awake') }),
  });
  return (
    <Fold title="One of the crew">
      <EditForm action="Change them" edit={read}>
        <PickField
          name="Member"
          options={members.map(({ name, station }) => [name, `${name}, ${station}`])}
        />
        <PickField
          name="First"
          options={[
            ['', 'Keep their wounds'],
            ['heal', 'Heal them'],
          ]}
        />
        <NumberField name="Wounds" range={[1, 100]} blank="none" />
        <NumberField name="Hours awake" range={[0, 1000]} blank="as it is" />
      </EditForm>
    </Fold>
  );
}
