import { Undo2 } from 'lucide';
import type { JSX } from 'preact';
import type { SeatId } from '../../../lib/game/state.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { naming } from '../../../lib/text/twins.ts';
import { Notice } from '../../parts/notice.tsx';
import { isOffered } from '../../state/allowed.ts';
import { ask } from '../../state/requests.ts';
import type { Scene } from '../../state/scene.ts';
import { OnceButton } from '../shared/request-button.tsx';

/** For the one whom the table stopped waiting for. Somebody who sits out has a banner for that instead. */
export function SkippedNotice({ scene: { room, game } }: { scene: Scene }): JSX.Element | null {
  if (!game.round.skipped?.includes(room.you) || memberIn(room, room.you)?.resting) return null;
  return (
    <Notice words={t('courtesies.youWereSkipped')}>
      <OnceButton look="small" request={{ type: 'unskip', seat: room.you }}>
        {t('courtesies.dealMeIn')}
      </OnceButton>
    </Notice>
  );
}

/** The others who were skipped, and could still be brought back. */
export function stillWelcome({ room, game }: Scene): SeatId[] {
  return (game.round.skipped ?? []).filter(
    (seat) => seat !== room.you && isOffered({ type: 'unskip', seat }),
  );
}

/** It comes where Skip was, so the rest of that double click is not for it. */
export function UndoSkip({ scene, seats }: { scene: Scene; seats: SeatId[] }): JSX.Element | null {
  const [seat] = seats;
  if (seat === undefined) return null;
  const undo = (): void => {
    for (const each of seats) ask({ type: 'unskip', seat: each });
  };
  return (
    <>
      <p class="muted" role="status">
        {naming('courtesies.skipped', seats.map(scene.name), 2)}
      </p>
      <OnceButton look="small" icon={Undo2} request={{ type: 'unskip', seat }} act={undo}>
        {t('courtesies.unskip')}
      </OnceButton>
    </>
  );
}
