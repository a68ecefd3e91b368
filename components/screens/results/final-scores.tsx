import './final-scores.css';
import type { ComponentChildren, JSX } from 'preact';
import type { RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { languageAttributes } from '../../parts/card-face.tsx';
import { classes } from '../../parts/classes.ts';
import { Picture } from '../../parts/picture.tsx';
import { avatarOf } from '../room/people.ts';
import type { Recap } from './recap.ts';

interface Props {
  room: RoomView;
  recap: Recap;
  asideFor?(player: Recap['players'][number]): ComponentChildren;
}

/** What each player won. The cards have a line of their own, so that no title follows a name. */
export function FinalScores({ room, recap, asideFor }: Props): JSX.Element {
  const pile = recap.piles.prompts;
  return (
    <ul class="final-scores panel" aria-label={t('lobby.players')}>
      {recap.players.map((player) => (
        <li key={player.id}>
          <Avatar {...avatarOf(room, player.id)} />
          <p>
            <strong>
              <bdi>{player.name}</bdi>
            </strong>{' '}
            {asideFor?.(player)}
          </p>{' '}
          <b>{t('results.cards', { cards: player.won.length })}</b>{' '}
          {player.won.length > 0 && (
            <div class="winnings">
              <span class="muted">{t('results.won')}</span>{' '}
              {player.won.map(({ title, lang, picture = null }, nth) => (
                <span key={`${nth} ${title}`} class={classes('won-card', pile)}>
                  <Picture of={picture} /> <span {...languageAttributes(lang)}>{title}</span>
                </span>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
