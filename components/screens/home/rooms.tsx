import { X } from 'lucide';
import type { JSX } from 'preact';
import { forgetRoom, type KeptRoom } from '../../../lib/store/kept-rooms.ts';
import { isRecent } from '../../../lib/store/last-room.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { send } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { confirmThen } from '../../state/sheet.ts';
import { focusTop } from './focus.ts';

const MOST_NAMES = 3;

interface RowProps {
  room: KeptRoom;
  isFirst?: boolean;
}

export function RoomRow({ room, isFirst = false }: RowProps): JSX.Element {
  const { id, name, names, seenAt } = room;
  const question = name ? phrase('group.forgetQuestion', { name }) : phrase('home.forgetQuestion', { names });
  const askToForget = (): void => confirmThen(phrase('home.forget'), question, () => forget(id));
  return (
    // A row moves up when what was above it goes, so the second half of a double click is not meant for it.
    <div class="panel row kept-room" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <div class="grow">
        <strong>{name ? <bdi>{name}</bdi> : whoWasThere(room, isFirst)}</strong>
        {seenAt > 0 && <span class="muted">{when(new Date(seenAt))}</span>}
      </div>
      <Button look={name && isFirst ? 'go' : 'small'} onClick={() => send({ type: 'reopen', id })}>
        {isRecent(room, Date.now()) ? t('home.goBack') : t(name ? 'group.open' : 'home.reopen')}
      </Button>
      <IconButton icon={X} label={t('home.forgetRoom')} onClick={askToForget} />
    </div>
  );
}

export function OtherRooms({ rooms }: { rooms: KeptRoom[] }): JSX.Element {
  return (
    <details class="other-rooms">
      <summary>{t('home.otherRooms', { count: rooms.length })}</summary>
      <ul class="stack">
        {rooms.map((room) => (
          <li key={room.id}>
            <RoomRow room={room} />
          </li>
        ))}
      </ul>
    </details>
  );
}

async function forget(id: string): Promise<void> {
  if (await forgetRoom(id)) focusTop();
  else toast(phrase('common.notStored'));
}

function whoWasThere({ names, practice }: KeptRoom, isFirst: boolean): string {
  const [first = '', second = '', ...others] = names;
  if (names.length > MOST_NAMES) return t('home.room.crowd', { first, second, others: others.length });
  if (names.length > 0) return t('home.room.friends', { names });
  if (isFirst) return t('home.room.last');
  return practice ? t('home.room.practice') : t('home.room.alone');
}

function when(at: Date): string {
  const isToday = at.toDateString() === new Date(Date.now()).toDateString();
  return t(isToday ? 'home.seen.today' : 'home.seen.earlier', { at });
}
