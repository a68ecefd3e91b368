import './winner.css';
import { ImageDown } from 'lucide';
import type { JSX } from 'preact';
import { memberIn } from '../../lib/room/view.ts';
import * as text from '../../lib/text/index.ts';
import { HandDrawer } from '../game/hand.tsx';
import { WinningCards } from '../game/verdict.tsx';
import { Apple } from '../parts/apple.tsx';
import { Avatar } from '../parts/avatar.tsx';
import { Button, MainButton } from '../parts/button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { download } from '../parts/download.ts';
import { Screen } from '../parts/screen.tsx';
import { Banners } from '../room/banners.tsx';
import { Brand, Tools } from '../room/header.tsx';
import type { Scene } from '../scene.ts';
import { ask, snapshot } from '../state.ts';
import { type Recap, recapOf, recapText } from './recap.ts';

const { results } = text;
const CONFETTI = 15;

export function Winner({ scene }: { scene: Scene }): JSX.Element {
  const { room, isHost } = scene;
  const recap = recapOf(scene, snapshot.value.history);
  const footer = (isHost || !memberIn(room, room.you)?.watching) && (
    <div class="row">
      {isHost && <Button onClick={() => ask({ type: 'toLobby' })}>{results.changeRules}</Button>}
      <MainButton onClick={() => ask({ type: 'playAgain' })}>{results.playAgain}</MainButton>
    </div>
  );
  return (
    <Screen heading={<Brand />} tools={<Tools />} footer={footer}>
      <Banners room={room} />
      <Results scene={scene} recap={recap} />
      <div class="row">
        <CopyButton look="grow" words={() => recapText(recap)}>
          {results.copyRecap}
        </CopyButton>
        <Button look="grow" icon={ImageDown} onClick={() => savePicture(recap)}>
          {results.savePicture}
        </Button>
      </div>
      <HandDrawer scene={scene} />
    </Screen>
  );
}

export function Results({ scene, recap }: { scene: Scene; recap: Recap }): JSX.Element {
  const { room, game } = scene;
  const { stage, round, match } = game;
  const winners = stage.phase === 'over' ? stage.winners : [];
  return (
    <>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, nth) => (
          <span key={nth} style={{ '--nth': nth, '--late': (nth * 7) % 9 }}>
            <Apple />
          </span>
        ))}
      </div>
      <div class="champion">
        <div class="row">
          {winners.slice(0, 3).map((id) => (
            <Avatar key={id} room={room} id={id} />
          ))}
        </div>
        <h2>{recap.headline}</h2>
        {round.prompts.length > 0 && (
          <p class="muted centred">
            {results.lastRound(round.prompts.map((card) => scene.prompt({ card }).title))}
          </p>
        )}
      </div>
      <WinningCards scene={scene} />
      <ul class="portraits panel" aria-label={text.lobby.players}>
        {recap.players.map(({ id, name, words, gamesWon }) => (
          <li key={id}>
            <Avatar room={room} id={id} />
            <p>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              {results.portrait(words)}{' '}
              {match.number > 1 && gamesWon > 0 && <span class="muted">🏆 {results.gamesWon(gamesWon)}</span>}
              {words.length >= match.goal &&
                !winners.includes(id) &&
                room.bots.some((bot) => bot.id === id) && <span class="muted">{results.botsDoNotWin}</span>}
            </p>{' '}
            <b>{words.length}</b>
          </li>
        ))}
      </ul>
      {recap.loved.length > 0 && (
        <section class="panel stack" aria-label={results.bestLoved}>
          <h3>{results.bestLoved}</h3>
          {recap.loved.map(({ line, cheers }) => (
            <p key={line}>
              {line} <span class="muted">{results.cheers(cheers)}</span>
            </p>
          ))}
        </section>
      )}
    </>
  );
}

async function savePicture(recap: Recap): Promise<void> {
  const { recapPicture } = await import('./recap-picture.ts');
  download(results.pictureName, await recapPicture(recap));
}
