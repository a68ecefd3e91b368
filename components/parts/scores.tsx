import './scores.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Pile } from '../../lib/decks/card.ts';
import { figure, t } from '../../lib/text/language.ts';
import { Avatar, type AvatarProps } from './avatar.tsx';
import { Card } from './card.tsx';
import type { CardFace } from './card-face.tsx';

/** In a row of the scores. A long game would otherwise push the other players off the screen. */
const MOST_CHIPS = 5;

export interface Winnings {
  pile: Pile;
  /** A `fresh` card was won in this round. */
  cards: { id: number; face: CardFace; fresh: boolean }[];
}

interface RowProps {
  name: string;
  avatar: AvatarProps;
  absence?: string;
  won: Winnings;
}

export function Scores({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <ul class="scores" aria-label={t('lobby.players')}>
      {children}
    </ul>
  );
}

export function ScoreRow({ name, avatar, absence, won }: RowProps): JSX.Element {
  return (
    <li>
      <Avatar {...avatar} />
      <span class="who">
        <bdi>{name}</bdi> <span class="muted">{absence}</span>
      </span>
      <WonCards {...won} most={MOST_CHIPS} /> <b>{figure(won.cards.length)}</b>
    </li>
  );
}

/** With `most`, only the latest are named, and the rest are counted. */
export function WonCards({ pile, cards, most = Infinity }: Winnings & { most?: number }): JSX.Element {
  const earlier = Math.max(0, cards.length - most);
  return (
    <span class="won-cards">
      {earlier > 0 && <span class="muted">{t('game.earlierCards', { cards: earlier })}</span>}
      {cards.slice(earlier).map(({ id, face, fresh }) => (
        <Card key={id} shape="chip" pile={pile} face={face} fresh={fresh} />
      ))}
    </span>
  );
}
