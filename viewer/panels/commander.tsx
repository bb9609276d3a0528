import type { JSX } from 'preact';
import type { Seat } from '#engine/host';
import { botIdSchema } from '#engine/play';
import { Choice } from './controls.tsx';

const SEATS: readonly Seat[] = ['person', ...botIdSchema.options];

interface Props {
  /** The side's name. */
  readonly side: string;
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
}

export function Commander({ side, seat, onSeat }: Props): JSX.Element {
  return (
    <Choice
      label={`Commander of ${side}`}
      value={seat}
      options={SEATS.map((each) => [each, each === 'person' ? 'A person' : `The ${each} bot`])}
      onChoose={(value) => onSeat(SEATS.find((each) => each === value) ?? 'person')}
    />
  );
}
