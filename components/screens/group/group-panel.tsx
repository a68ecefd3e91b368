import './group.css';
import { BookmarkPlus, Trophy } from 'lucide';
import type { JSX } from 'preact';
import type { RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { snapshot } from '../../state/client.ts';
import { mayBeNamed, openGroup, openNaming } from './naming.ts';

/** A lobby with no name shows nothing: that is offered at the ending, and in the menu. */
export function GroupInLobby({ room }: { room: RoomView }): JSX.Element | null {
  const isToldOfLastGame = snapshot.value.leftUnfinished && room.last.match === 0;
  return (
    room.group && (
      <>
        <GroupPanel room={room} />
        {isToldOfLastGame && <p class="muted">{t('group.newEvening')}</p>}
      </>
    )
  );
}

export function GroupAtEnding({ room }: { room: RoomView }): JSX.Element | null {
  const offersNaming = mayBeNamed(room) && room.members.length > 1;
  return room.group || offersNaming ? <GroupPanel room={room} /> : null;
}

/** Its button is the same element before and after the naming, so the focus has somewhere to come back to. */
function GroupPanel({ room: { group } }: { room: RoomView }): JSX.Element {
  return (
    <div class="panel row group-panel">
      <div class="grow">
        <strong dir="auto">{group ? group.name : t('group.again')}</strong>
        <span class="muted">{group ? whoLeads() : t('group.whyName')}</span>
      </div>
      <Button look="small" icon={group ? Trophy : BookmarkPlus} onClick={group ? openGroup : openNaming}>
        {t(group ? 'group.standings' : 'group.nameIt')}
      </Button>
    </div>
  );
}

function whoLeads(): string {
  const { standings } = snapshot.value;
  const wins = standings[0]?.wins ?? 0;
  const names = standings.filter((one) => one.wins === wins).map(({ name }) => name);
  return wins > 0 ? t('group.leads', { names, wins }) : t('group.linkStaysGood');
}
