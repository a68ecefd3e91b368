import { BookmarkPlus, Trophy } from 'lucide';
import type { JSX } from 'preact';
import type { RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { MenuGroup } from '../shared/menu-group.tsx';
import { mayBeNamed, openGroup, openNaming } from './naming.ts';

export function GroupInMenu({ room }: { room: RoomView }): JSX.Element {
  return (
    <MenuGroup
      title={room.group?.name}
      items={[
        room.group && [Trophy, t('group.standings'), openGroup],
        mayBeNamed(room) && [BookmarkPlus, t('group.nameIt'), openNaming],
      ]}
    />
  );
}
