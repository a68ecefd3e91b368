import { computed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { isMyTurn } from '../lib/client/cues.ts';
import * as text from '../lib/text/index.ts';
import { GameScreen } from './game/game-screen.tsx';
import { Home } from './home/home.tsx';
import { Joining } from './home/joining.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { closeSheet, Sheets } from './parts/sheet.tsx';
import { Toast } from './parts/toast.tsx';
import { Winner } from './results/winner.tsx';
import { currentScene, screen } from './scene.ts';
import { announcement, setDraft, snapshot } from './state.ts';

const isInRoom = computed(() => snapshot.value.view !== null);

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.title = isMyTurn(snapshot.value) ? text.cues.turnTitle : text.common.appName;
  });
  // Once in a room, its invite has done its work. Left in its box, it would make Enter join that room next time.
  useSignalEffect(() => {
    if (isInRoom.value) setDraft('invite', undefined);
  });
  // A sheet belongs to the screen that it was opened from.
  useSignalEffect(() => {
    void screen.value;
    return closeSheet;
  });
  return (
    <>
      <CurrentScreen />
      <Sheets />
      <Toast />
      <div class="unseen" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}

function CurrentScreen(): JSX.Element {
  const { view } = snapshot.value;
  const scene = currentScene.value;
  if (scene) return screen.value === 'winner' ? <Winner scene={scene} /> : <GameScreen scene={scene} />;
  if (view) return <Lobby room={view.room} />;
  return screen.value === 'joining' ? <Joining /> : <Home />;
}
