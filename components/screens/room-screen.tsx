import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { isMyTurn } from '../../lib/client/cues.ts';
import { t } from '../../lib/text/language.ts';
import { snapshot } from '../state/client.ts';
import { currentScene } from '../state/scene.ts';
import { screen } from '../state/screen.ts';
import { GameScreen } from './game/game-screen.tsx';
import { Joining } from './home/joining.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { Winner } from './results/winner.tsx';

/** Every screen from the press on Join to the winner. */
export function RoomScreen(): JSX.Element {
  const { view } = snapshot.value;
  const scene = currentScene.value;
  useSignalEffect(() => {
    if (!isMyTurn(snapshot.value)) return;
    document.title = t('cues.turnTitle');
    return () => {
      document.title = t('common.appName');
    };
  });
  if (scene) return screen.value === 'winner' ? <Winner scene={scene} /> : <GameScreen scene={scene} />;
  return view ? <Lobby room={view.room} /> : <Joining />;
}
