import './winner.css';
import type { ComponentChildren, JSX } from 'preact';
import { titleOf } from '../../../lib/client/card-words.ts';
import { wonBy } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { classes } from '../../parts/classes.ts';
import { Confetti } from '../../parts/confetti.tsx';
import { Glyph } from '../../parts/picture.tsx';
import type { Scene } from '../../state/scene.ts';
import { RESTING_PLACE } from '../game/focus.ts';
import { Postscripts, WinningCards } from '../game/verdict.tsx';
import { avatarOf } from '../room/people.ts';
import { FinalScores } from './final-scores.tsx';
import { Pairs } from './pairs.tsx';
import type { Recap } from './recap.ts';

/** More winners than this have smaller faces. */
const FEW = 3;

interface Props {
  scene: Scene;
  recap: Recap;
  /** Goes above the scores, which may be twenty rows long. */
  children?: ComponentChildren;
}

export function Results({ scene, recap, children }: Props): JSX.Element {
  const { room, game } = scene;
  const { round, match } = game;
  const { winners } = recap;
  const enoughToWin = Math.min(match.goal, ...winners.map((id) => wonBy(game, id).length));
  const asideFor = ({ id, won, gamesWon }: Recap['players'][number]): JSX.Element => {
    const isBarredBot =
      won.length >= enoughToWin && !winners.includes(id) && room.bots.some((bot) => bot.id === id);
    return (
      <>
        {match.number > 1 && gamesWon > 0 && (
          <span class="muted">
            <Glyph of="🏆" /> {t('results.gamesWon', { games: gamesWon })}
          </span>
        )}
        {isBarredBot && <span class="muted">{t('results.botsDoNotWin')}</span>}
      </>
    );
  };
  return (
    <>
      <Confetti />
      <div class="results">
        <div class={classes('champion', winners.length > FEW && 'shared')}>
          <div class="row">
            {winners.map((id) => (
              <span key={id} class="crowned">
                <Avatar {...avatarOf(room, id)} />
                <Glyph of="👑" />
              </span>
            ))}
          </div>
          <h2 {...RESTING_PLACE}>{recap.headline}</h2>
        </div>
        <Pairs recap={recap} />
        <div class="stack">
          {children}
          <FinalScores room={room} recap={recap} asideFor={asideFor} />
          {recap.readers.length > 0 && (
            <section class="readers panel" aria-label={t('courtesies.readers')}>
              <h3>
                <Glyph of="🧐" /> {t('courtesies.readers')}
              </h3>
              {recap.readers.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </section>
          )}
          {round.prompts.length > 0 && (
            <p class="muted centred">
              {t('results.lastRound', {
                titles: round.prompts.map((card) => titleOf(scene.prompt({ card }))),
              })}
            </p>
          )}
          <WinningCards scene={scene} />
          <Postscripts scene={scene} />
        </div>
      </div>
    </>
  );
}
