import type { JSX } from 'preact';
import { nameOf } from '../../../lib/client/names.ts';
import type { RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { People, Person } from '../../parts/people.tsx';
import { NOBODY } from '../../state/scene.ts';
import { openSheet } from '../../state/sheet.ts';
import { avatarOf, fixedJudgeIn, tagsOf } from '../room/people.ts';

export function Roster({ room }: { room: RoomView }): JSX.Element {
  const everyone = [...room.members.filter(({ status }) => status !== 'left'), ...room.bots].sort(
    (a, b) => a.id - b.id,
  );
  const judgesFirst = fixedJudgeIn(room) === undefined && room.policy.firstJudge;
  return (
    <People>
      {everyone.map(({ id }) => (
        <Person
          key={id}
          name={nameOf(room, id)}
          avatar={avatarOf(room, id)}
          tags={[tagsOf(room, id), judgesFirst === id && t('lobby.tags.firstJudge')]
            .filter(Boolean)
            .join(' · ')}
          onClick={room.you === NOBODY ? undefined : () => openSheet({ name: 'player', id })}
        />
      ))}
    </People>
  );
}
