// The modal dialogs of the battle page: help, who commands, sharing, invitations and between
// battles. This file chooses which to show.

import type { ComponentChildren, JSX } from 'preact';
import { isOneSides } from '../model/host.ts';
import { declineToBegin } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import type { Match } from '../model/shown-battle.ts';
import { snapshotAt } from '../model/story.ts';
import { BeginServedCampaign, BetweenBattles } from './between-battles.tsx';
import type { ScreenProps } from './controls.tsx';
import { Help } from './help/help.tsx';
import { Modal } from './modal.tsx';
import { SeatsForm } from './seats.tsx';
import { Invitations } from './served/invitation.tsx';
import { StartButton } from './served/waiting-room.tsx';
import { Share } from './share.tsx';
import { useViewer } from './viewer-context.ts';

interface Props extends ScreenProps {
  readonly match: Match;
}

export function Dialogs({ screen, match }: Props): JSX.Element | null {
  const viewer = useViewer();
  switch (screen.dialog) {
    case 'between':
      return (
        <Dialog title="Between battles">
          {screen.served ? <BeginServedCampaign sides={match.sides} /> : <BetweenBattles />}
        </Dialog>
      );
    case 'help':
      return (
        <Dialog title="Help">
          <Help />
        </Dialog>
      );
    case 'invite': {
      const lobby = screen.served?.lobby;
      if (!lobby) return null;
      return (
        <Dialog title="Scan a code to join">
          <Invitations lobby={lobby} snapshot={snapshotAt(screen, screen.frames.length)} />
          {screen.served.status && <StartButton status={screen.served.status} />}
        </Dialog>
      );
    }
    case 'seats':
      if (snapshotAt(screen, screen.cursor).outcome && !screen.play?.isRefereed) {
        return (
          <Dialog title="The battle is over here">
            <p>
              Go back to the moment that you would play differently. <b>Turning point</b> finds the
              likeliest.
            </p>
          </Dialog>
        );
      }
      return (
        <Dialog
          title="Who commands?"
          leaves={
            !screen.play &&
            !isOneSides(viewer) &&
            snapshotAt(screen, 0).turn + screen.frames.length === 0
          }
        >
          <SeatsForm screen={screen} />
        </Dialog>
      );
    case 'share':
      return (
        <Dialog title="Share this battle">
          <Share screen={screen} match={match} />
        </Dialog>
      );
    case null:
      return null;
  }
}

interface DialogProps {
  readonly title: string;
  /** Whether closing it goes back to the list of battles or the set-up, so as not to reveal where every ship starts. */
  readonly leaves?: boolean;
  readonly children: ComponentChildren;
}

function Dialog({ title, leaves = false, children }: DialogProps): JSX.Element {
  const viewer = useViewer();
  const close = (): void =>
    leaves ? attempt(viewer, () => declineToBegin(viewer)) : viewer.update({ dialog: null });
  return (
    <Modal title={title} onClose={close}>
      {children}
    </Modal>
  );
}
