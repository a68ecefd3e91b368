import './cards.css';
import './seats.css';
import type { JSX } from 'preact';
import type { SeatId } from '../../lib/game/state.ts';
import { wonBy } from '../../lib/game/view.ts';
import * as text from '../../lib/text/index.ts';
import { Avatar } from '../parts/avatar.tsx';
import { absenceOf } from '../room/tags.ts';
import type { Scene } from '../scene.ts';
import { standings } from './standings.ts';

export function Scoreboard({ scene }: { scene: Scene }): JSX.Element {
  return (
    <ul class="scores" aria-label={text.lobby.players}>
      {standings(scene).map((id) => (
        <li key={id}>
          <Avatar room={scene.room} id={id} />
          <span class="who">
            <bdi>{scene.name(id)}</bdi> <span class="muted">{absenceOf(scene.room, id)}</span>
          </span>
          <WonCards scene={scene} seat={id} /> <b>{wonBy(scene.game, id).length}</b>
        </li>
      ))}
    </ul>
  );
}

export function WonCards({ scene, seat }: { scene: Scene; seat: SeatId }): JSX.Element {
  const { game, piles } = scene;
  return (
    <span class="won-cards">
      {wonBy(game, seat).map((card) => (
        <bdi key={card} class={`chip ${piles.prompts} ${game.round.prompts.includes(card) ? 'fresh' : ''}`}>
          {scene.prompt({ card }).title}{' '}
        </bdi>
      ))}
    </span>
  );
}
