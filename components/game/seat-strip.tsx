import './cards.css';
import './seats.css';
import type { JSX } from 'preact';
import type { SeatId } from '../../lib/game/state.ts';
import { wonBy } from '../../lib/game/view.ts';
import * as text from '../../lib/text/index.ts';
import { Avatar } from '../parts/avatar.tsx';
import { absenceOf } from '../room/tags.ts';
import { NOBODY, type Scene } from '../scene.ts';
import { openPlayer } from '../sheets.ts';
import { seatsOnShow } from './standings.ts';

const CROWD = 7;
const MOST_PIPS = 5;

export function SeatStrip({ scene }: { scene: Scene }): JSX.Element {
  const seats = seatsOnShow(scene);
  return (
    <ul class={seats.length >= CROWD ? 'seats crowded' : 'seats'} aria-label={text.lobby.players}>
      {seats.map((id) => (
        <Seat key={id} scene={scene} id={id} />
      ))}
    </ul>
  );
}

function Seat({ scene, id }: { scene: Scene; id: SeatId }): JSX.Element {
  const { room, game, name } = scene;
  const { stage, round, rules, match } = game;
  const absence = absenceOf(room, id);
  const judges = round.judge === id;
  const hasVoted = stage.phase === 'voting' && !game.awaited.includes(id) && !round.out.includes(id);
  const done = hasVoted || (stage.phase === 'playing' && stage.played.includes(id));
  const won = wonBy(game, id).length;
  return (
    <li class={`${judges ? 'judge' : ''} ${done ? 'played' : ''} ${id === room.you ? 'mine' : ''}`}>
      <button type="button" title={name(id)} disabled={room.you === NOBODY} onClick={() => openPlayer(id)}>
        <Avatar room={room} id={id} />
        <bdi>{name(id)}</bdi>{' '}
        {absence ? (
          <span class="tag off">{absence}</span>
        ) : done ? (
          <span class="tag done" role="img" aria-label={text.game.isDone}>
            ✓
          </span>
        ) : (
          judges && <span class="tag">{rules.everyoneVotes ? text.game.readerTag : text.game.judgeTag}</span>
        )}
        <span class="pips" role="img" aria-label={text.game.score(won)}>
          {match.goal > MOST_PIPS || won > match.goal
            ? `${won}/${match.goal}`
            : Array.from({ length: match.goal }, (_, pip) => <i key={pip} class={pip < won ? 'won' : ''} />)}
        </span>
      </button>
    </li>
  );
}
