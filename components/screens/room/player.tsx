import {
  Armchair,
  Coffee,
  Crown,
  Dices,
  Gavel,
  Pointer,
  RefreshCw,
  Scale,
  SkipForward,
  Smile,
  Undo2,
  UserCheck,
  UserX,
} from 'lucide';
import type { JSX } from 'preact';
import { nameOf } from '../../../lib/client/names.ts';
import { wonBy } from '../../../lib/game/view.ts';
import { isAround, isInMidGame, type MemberId, memberIn, type View } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { WonCards } from '../../parts/scores.tsx';
import { send, snapshot } from '../../state/client.ts';
import { currentScene } from '../../state/scene.ts';
import { openSheet } from '../../state/sheet.ts';
import { winningsOf } from '../game/standings.ts';
import { MenuGroup, requestItem } from '../shared/menu-group.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { avatarOf, fixedJudgeIn, tagsOf } from './people.ts';
import { remove } from './removal.tsx';

/** One player's won cards, and what this person may do about them. */
export function PlayerSheet({ id }: { id: MemberId }): JSX.Element | null {
  const { view } = snapshot.value;
  return view && <Player {...view} id={id} />;
}

function Player({ room, game, id }: View & { id: MemberId }): JSX.Element {
  const scene = currentScene.value;
  const name = nameOf(room, id);
  const member = memberIn(room, id);
  const isMe = id === room.you;
  const awaited = Boolean(game && !game.stop && game.awaited.includes(id));
  const judgesFirst = room.policy.firstJudge === id;
  const fixedJudge = fixedJudgeIn(room);
  const alwaysJudges = fixedJudge === id;
  const isSeated = member?.watching === false;
  const running = isInMidGame({ room, game });
  // Whoever takes the seat gives up their own, so it is offered only to latecomers who have won nothing.
  const takers = game
    ? room.members.filter((other) => other.latecomer && other.id > id && wonBy(game, other.id).length === 0)
    : [];

  return (
    <Sheet title={name}>
      <div class="row">
        <Avatar {...avatarOf(room, id)} />
        <span class="muted">{tagsOf(room, id)}</span>
        {scene && <WonCards {...winningsOf(scene, id)} />}
      </div>
      <MenuGroup
        items={[
          isMe && [Smile, t('menu.profile'), () => openSheet({ name: 'profile' })],
          awaited &&
            !isMe &&
            snapshot.value.connection?.is === 'connected' &&
            member && [Pointer, t('game.buttons.nudge'), () => send({ type: 'nudge', seat: id })],
          awaited && requestItem(SkipForward, t('game.skip', { name }), { type: 'skip', seat: id }),
          requestItem(Undo2, t(isMe ? 'menu.unskip.you' : 'menu.unskip.other', { name }), {
            type: 'unskip',
            seat: id,
          }),
          !isMe &&
            member &&
            isAround(member) &&
            (member.resting
              ? requestItem(Armchair, t('menu.bringBack', { name }), {
                  type: 'sitOut',
                  seat: id,
                  resting: false,
                })
              : running &&
                requestItem(Coffee, t('menu.sitOut', { name }), { type: 'sitOut', seat: id, resting: true })),
          !game &&
            isSeated &&
            fixedJudge === undefined &&
            requestItem(
              judgesFirst ? Dices : Gavel,
              judgesFirst ? t('menu.anyJudge') : t('menu.firstJudge'),
              {
                type: 'setPolicy',
                policy: { firstJudge: judgesFirst ? null : id },
              },
            ),
          isSeated &&
            member.status !== 'left' &&
            requestItem(
              alwaysJudges ? RefreshCw : Scale,
              t(alwaysJudges ? 'menu.takeTurns' : 'menu.fixedJudge'),
              {
                type: 'setPolicy',
                policy: { fixedJudge: alwaysJudges ? null : id },
              },
            ),
          requestItem(
            Crown,
            t('menu.handOver'),
            { type: 'handOver', to: id },
            { title: phrase('menu.handOver'), question: phrase('menu.handOverQuestion', { name }) },
          ),
          requestItem(
            UserX,
            t('menu.remove'),
            { type: 'remove', seat: id },
            member && {
              title: phrase('menu.remove'),
              question: phrase(`menu.removeQuestion.${isSeated ? 'player' : 'watcher'}`, { name }),
            },
            () => remove({ room, game }, id),
          ),
        ]}
      />
      <MenuGroup
        title={t('menu.giveSeat')}
        items={takers.map(({ id: to }) =>
          requestItem(
            UserCheck,
            nameOf(room, to),
            { type: 'giveSeat', seat: id, to },
            {
              title: phrase('menu.giveTheSeat'),
              question: phrase('menu.giveSeatQuestion', { old: name, taker: nameOf(room, to) }),
            },
          ),
        )}
      />
    </Sheet>
  );
}
