import { useSignal } from '@preact/signals';
import { LogOut, Maximize, Volume2, VolumeX } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chime, type Sound, unlockChimes } from '../../../lib/client/sounds.ts';
import type { TableEvent } from '../../../lib/client/table-events.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { send, snapshot } from '../../state/client.ts';
import { onStaged } from '../../state/staging.ts';
import { HideCodeButton } from '../shared/hide-code-button.tsx';
import { LanguageChoice } from '../shared/language-choice.tsx';

const SOUNDS: Partial<Record<TableEvent['kind'], Sound>> = {
  prompt: 'prompt',
  play: 'play',
  turn: 'card',
  pair: 'suspense',
  taker: 'verdict',
  point: 'point',
  win: 'winner',
};

/** For whoever sits at this screen. Sound is offered each time, since a page may make none before a press. */
export function Controls(): JSX.Element {
  const isAloud = useSignal(false);
  const { view, connection } = snapshot.value;
  useEffect(() => onStaged(({ kind }) => isAloud.value && SOUNDS[kind] && chime(SOUNDS[kind])), []);
  // A client that has been started again has to be told again.
  useEffect(() => send({ type: 'aloud', isAloud: isAloud.value }), [isAloud.value, connection?.is]);

  function toggleSound(): void {
    isAloud.value = !isAloud.value;
    unlockChimes();
    if (isAloud.value) void chime('point');
  }

  return (
    <div class={view?.game ? 'controls aside' : 'controls'}>
      <Button look="small" icon={isAloud.value ? Volume2 : VolumeX} onClick={toggleSound}>
        {isAloud.value ? t('stage.soundOff') : t('stage.soundOn')}
      </Button>
      <LanguageChoice />
      <HideCodeButton />
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label={t('stage.fullScreen')} onClick={toggleFullScreen} />
      )}
      {view && memberIn(view.room, view.room.you)?.watching && (
        <IconButton icon={LogOut} label={t('common.leave')} onClick={() => send({ type: 'leave' })} />
      )}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
