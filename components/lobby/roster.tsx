import type { JSX } from 'preact';
import { nameOf } from '../../lib/client/names.ts';
import type { RoomView } from '../../lib/room/view.ts';
import * as text from '../../lib/text/index.ts';
import { Avatar } from '../parts/avatar.tsx';
import { tagsOf } from '../room/tags.ts';
import { NOBODY } from '../scene.ts';
import { openPlayer } from '../sheets.ts';

export function Roster({ room }: { room: RoomView }): JSX.Element {
  const everyone = [...room.members.filter(({ status }) => status !== 'left'), ...room.bots].sort(
    (a, b) => a.id - b.id,
  );
  return (
    <ul class="roster" aria-label={text.lobby.players}>
      {everyone.map(({ id }) => (
        <li key={id}>
          <button type="button" disabled={room.you === NOBODY} onClick={() => openPlayer(id)}>
            <Avatar room={room} id={id} />
            <span>
              <bdi>{nameOf(room, id)}</bdi>{' '}
              <span class="muted">
                {[tagsOf(room, id), room.policy.firstJudge === id && text.lobby.tags.firstJudge]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
