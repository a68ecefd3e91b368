import './score-strip.css';
import type { JSX } from 'preact';
import { wonBy } from '../../../lib/game/view.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { classes } from '../../parts/classes.ts';
import type { Scene } from '../../state/scene.ts';
import { seatsOnShow } from '../game/standings.ts';
import { avatarOf } from '../room/people.ts';

const CROWD = 12;

export function ScoreStrip({ scene }: { scene: Scene }): JSX.Element {
  const { room, game, name } = scene;
  const { stage, round, rules } = game;
  const seats = seatsOnShow(scene);
  return (
    <ul class={classes('score-strip', seats.length > CROWD && 'crowded')} aria-label={t('lobby.players')}>
      {seats.map((id) => {
        const won = wonBy(game, id).length;
        const isJudge = round.judge === id && !rules.everyoneVotes && stage.phase !== 'over';
        const isAwaited =
          (stage.phase === 'playing' || stage.phase === 'voting') && game.awaited.includes(id);
        return (
          <li key={id} class={classes(isJudge && 'judge', isAwaited && 'awaited')}>
            <Avatar {...avatarOf(room, id)} />
            <bdi>{name(id)}</bdi> {isJudge && <span class="office">{t('game.judgeTag')}</span>}{' '}
            <b key={won} class={won > 0 ? '' : 'none'}>
              {figure(won)}
            </b>
          </li>
        );
      })}
    </ul>
  );
}
