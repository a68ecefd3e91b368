import { unlockChimes } from '../../lib/client/sounds.ts';
import { unlockSpeech } from '../../lib/client/speech.ts';
import { settings } from '../state/settings.ts';

/**
 * A web page may make no sound until a tap has started one. Its view sees to that for the client, which shares its
 * window but is not yet there for the tap that joins a room.
 */
export function unlockSoundsOnTaps(): void {
  const unlock = (): void => {
    if (settings.value.sounds) unlockChimes();
    if (settings.value.readAloud) unlockSpeech();
  };
  addEventListener('click', unlock, { capture: true });
  // The tap that switches them on does so only after its click.
  addEventListener('change', ({ target }) => (target as HTMLInputElement).type === 'checkbox' && unlock());
}
