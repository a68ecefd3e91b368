import './stage.css';
import type { JSX } from 'preact';
import { isAhead } from '../../../lib/client/staging.ts';
import { t } from '../../../lib/text/language.ts';
import { snapshot } from '../../state/client.ts';
import { currentScene, publicScene, type Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { Joining } from '../home/joining.tsx';
import { PageToast } from '../shared/page-toast.tsx';
import { Sheets } from '../sheets.tsx';
import { Controls } from './controls.tsx';
import { Ending } from './ending.tsx';
import { Gathering } from './gathering.tsx';
import { Round } from './round.tsx';
import { ScoreStrip } from './score-strip.tsx';
import { TuneIn } from './tune-in.tsx';

/** The big table, for screen sharing. It is drawn from a scene with no seat, so there is nothing private in it to show. */
export function Stage(): JSX.Element {
  const { view, connection } = snapshot.value;
  const scene = currentScene.value && publicScene(currentScene.value);
  if (!view)
    return (
      <>
        {connection ? <Joining /> : <TuneIn />}
        <Sheets />
        <PageToast />
      </>
    );
  return (
    <main class="stage">
      <div class="board">
        {scene ? <Game scene={scene} /> : <Gathering room={view.room} />}
        {connection?.is !== 'connected' && (
          <p class="interruption" role="status">
            {t('stage.reconnecting')}
          </p>
        )}
        <Controls />
        <PageToast shared />
      </div>
    </main>
  );
}

function Game({ scene }: { scene: Scene }): JSX.Element {
  const isOver = scene.game.stage.phase === 'over' && !isAhead(staged.value, 'win');
  return (
    <>
      {isOver ? <Ending scene={scene} /> : <Round scene={scene} />}
      <ScoreStrip scene={scene} />
    </>
  );
}
