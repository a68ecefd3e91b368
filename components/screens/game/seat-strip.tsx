import type { JSX } from 'preact';
import { ENDLESS } from '../../../lib/game/rules.ts';
import type { SeatId } from '../../../lib/game/state.ts';
import { wonBy } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Seat, type SeatProps, Seats } from '../../parts/seats.tsx';
import { NOBODY, type Scene } from '../../state/scene.ts';
import { openSheet } from '../../state/sheet.ts';
import { absenceOf, avatarOf } from '../room/people.ts';
import { seatsOnShow } from './standings.ts';

export function SeatStrip({ scene }: { scene: Scene }): JSX.Element {
  return (
    <Seats>
      {seatsOnShow(scene).map((id) => (
        <Seat key={id} {...seatOf(scene, id)} />
      ))}
    </Seats>
  );
}

function seatOf({ room, game, name }: Scene, id: SeatId): SeatProps {
  const { stage, round, rules, match } = game;
  const office = rules.everyoneVotes ? t('game.readerTag') : t('game.judgeTag');
  const hasVoted = stage.phase === 'voting' && !game.awaited.includes(id) && !round.out.includes(id);
  return {
    name: name(id),
    avatar: avatarOf(room, id),
    absence: absenceOf(room, id),
    office: round.judge === id ? office : undefined,
    done: hasVoted || (stage.phase === 'playing' && stage.played.includes(id)),
    mine: id === room.you,
    won: wonBy(game, id).length,
    goal: match.goal === ENDLESS ? null : match.goal,
    onClick: room.you === NOBODY ? undefined : () => openSheet({ name: 'player', id }),
  };
}
