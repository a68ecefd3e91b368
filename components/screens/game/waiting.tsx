import { Pointer, SkipForward } from 'lucide';
import type { JSX } from 'preact';
import { patienceFor } from '../../../lib/game/rules.ts';
import type { SeatId } from '../../../lib/game/state.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { naming } from '../../../lib/text/twins.ts';
import { Button } from '../../parts/button.tsx';
import { controlOverLink, isOffered } from '../../state/allowed.ts';
import { send } from '../../state/client.ts';
import { useHasWaited } from '../../state/game-time.ts';
import { toast } from '../../state/messages.ts';
import type { Scene } from '../../state/scene.ts';
import { OnceButton } from '../shared/request-button.tsx';
import { stillWelcome, UndoSkip } from './skipped.tsx';

/** Not at once: nobody should be hurried while they are still reading. Clicking a player offers a nudge or a skip sooner. */
const POLITE_MS = 10_000;

/** What somebody who is kept waiting can do about it, and undo. */
export function Waiting({ scene }: { scene: Scene }): JSX.Element | null {
  const { game, room, isAwaited } = scene;
  const isPolite = useHasWaited(game, game.rules.relaxed ? patienceFor(game.rules) : POLITE_MS);
  const idlers = isPolite && !isAwaited && !game.stop ? game.awaited.filter((id) => memberIn(room, id)) : [];
  const skipped = stillWelcome(scene);
  if (idlers.length + skipped.length === 0) return null;
  return (
    <div class="row impatience">
      <UndoSkip scene={scene} seats={skipped} />
      {idlers.length > 0 && <Hurry scene={scene} idlers={idlers} />}
    </div>
  );
}

function Hurry({ scene: { game, name }, idlers }: { scene: Scene; idlers: SeatId[] }): JSX.Element {
  // Redraws at the moment when going on without them comes to be allowed.
  useHasWaited(game, patienceFor(game.rules));
  const [only] = idlers.length === 1 ? idlers : [];

  function nudge(): void {
    for (const seat of idlers) send({ type: 'nudge', seat });
    toast(() => naming('game.nudged', idlers.map(name)));
  }

  return (
    <>
      <Button look="small" icon={Pointer} {...controlOverLink(nudge)}>
        {t('game.buttons.nudge')}
      </Button>
      <OnceButton look="small" icon={SkipForward} request={{ type: 'goOn' }}>
        {naming('game.goOn', idlers.map(name), 2)}
      </OnceButton>
      {!isOffered('goOn') && only !== undefined && (
        <OnceButton look="small" icon={SkipForward} request={{ type: 'skip', seat: only }}>
          {t('game.skip', { name: name(only) })}
        </OnceButton>
      )}
    </>
  );
}
