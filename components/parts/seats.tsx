import './seats.css';
import type { JSX } from 'preact';
import { figure, t } from '../../lib/text/language.ts';
import { Avatar, type AvatarProps } from './avatar.tsx';
import { classes } from './classes.ts';
import { Tag } from './tag.tsx';

const CROWD = 7;
const MOST_PIPS = 5;

export interface SeatProps {
  name: string;
  avatar: AvatarProps;
  /** Why they are not playing, if they are not. */
  absence?: string;
  /** What to call them, if the round is theirs to judge or to read. */
  office?: string;
  /** They have played, or voted. */
  done: boolean;
  mine: boolean;
  won: number;
  /** Null in an endless game. */
  goal: number | null;
  onClick?(): void;
}

export function Seats({ children }: { children: JSX.Element[] }): JSX.Element {
  return (
    <ul class={classes('seats', children.length >= CROWD && 'crowded')} aria-label={t('lobby.players')}>
      {children}
    </ul>
  );
}

export function Seat({
  name,
  avatar,
  absence,
  office,
  done,
  mine,
  won,
  goal,
  onClick,
}: SeatProps): JSX.Element {
  return (
    <li class={classes(office && 'judge', done && 'played', mine && 'mine')}>
      <button type="button" title={name} disabled={!onClick} onClick={onClick}>
        <Avatar {...avatar} />
        <bdi>{name}</bdi>{' '}
        {absence ? (
          <Tag look="off">{absence}</Tag>
        ) : done ? (
          <Tag look="done" label={t('game.isDone')}>
            ✓
          </Tag>
        ) : (
          office && <Tag>{office}</Tag>
        )}
        <span class="pips" role="img" aria-label={t('game.score', { cards: won })}>
          {progress(won, goal)}
        </span>
      </button>
    </li>
  );
}

function progress(won: number, goal: number | null): string | JSX.Element[] {
  if (goal === null) return figure(won);
  if (goal > MOST_PIPS || won > goal) return t('game.scoreOfGoal', { won, goal });
  return Array.from({ length: goal }, (_, pip) => <i key={pip} class={pip < won ? 'won' : ''} />);
}
