import { useSignal } from '@preact/signals';
import {
  AppWindow,
  Ban,
  Binoculars,
  Bot,
  Cable,
  CircleHelp,
  Coffee,
  EyeOff,
  Flag,
  History,
  KeyRound,
  Layers,
  Library,
  Lock,
  LockOpen,
  Pause,
  Pencil,
  PictureInPicture2,
  Presentation,
  ScrollText,
  Settings,
  Smile,
  TimerReset,
  Undo2,
} from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { removedName } from '../../../lib/client/happenings.ts';
import { nameOf } from '../../../lib/client/names.ts';
import { EXTRA_MINUTES } from '../../../lib/game/rules.ts';
import { hasTurn } from '../../../lib/link/servers.ts';
import { isInMidGame, memberIn, type View, youHost } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { platform } from '../../state/platform.ts';
import { openSheet } from '../../state/sheet.ts';
import { isHandHidden, toggleHand } from '../../state/view-state.ts';
import { GroupInMenu } from '../group/group-in-menu.tsx';
import { MenuGroup, requestItem } from '../shared/menu-group.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { canKeepOnTop, keepOnTop } from './keep-on-top.tsx';
import { changeCode } from './new-code.tsx';
import { PublicRelaySwitch } from './public-relay.tsx';

export function Menu(): JSX.Element {
  const { view } = snapshot.value;
  const { open, openWindow, overlay } = platform();
  const floats = useSignal(false);
  useLayoutEffect(() => {
    void overlay?.isShown().then((shown) => {
      floats.value = shown;
    });
  }, []);
  return (
    <Sheet title={t('common.menu')}>
      {view && <RoomItems {...view} />}
      {view && <GroupInMenu room={view.room} />}
      <MenuGroup
        title={t('menu.groups.place')}
        items={[
          overlay && [
            Layers,
            t(floats.value ? 'menu.closeOverlay' : 'menu.openOverlay'),
            () => showOverlay(!floats.value),
          ],
          openWindow && [AppWindow, t('menu.openWindow'), openWindow],
          canKeepOnTop() && [PictureInPicture2, t('menu.keepOnTop'), keepOnTop],
          [Presentation, t('menu.tableView'), () => open('table')],
        ]}
      />
      <MenuGroup
        title={t('menu.groups.more')}
        items={[
          [CircleHelp, t('common.howToPlay'), () => openSheet({ name: 'help' })],
          [Pencil, t('menu.myDecks'), () => open('decks')],
          (!view || youHost(view.room)) && [
            Cable,
            t('home.pairInstead'),
            () => openSheet({ name: 'pairing' }),
          ],
          [Settings, t('menu.settings'), () => openSheet({ name: 'settings' })],
        ]}
      />
    </Sheet>
  );
}

function RoomItems({ room, game }: View): JSX.Element {
  const seated = !memberIn(room, room.you)?.watching;
  const running = isInMidGame({ room, game });
  const { locked } = room.policy;
  return (
    <>
      <p class="muted">{linkInWords({ room, game })}</p>
      <MenuGroup
        items={[
          running && seated && requestItem(Coffee, t('menu.rest'), { type: 'rest', resting: true }),
          requestItem(Pause, t('menu.pause'), { type: 'pause' }),
          running && seated && [EyeOff, isHandHidden() ? t('menu.showHand') : t('menu.hideHand'), toggleHand],
          seated && requestItem(Binoculars, t('menu.watch'), { type: 'watch', watching: true }),
          [Smile, t('menu.profile'), () => openSheet({ name: 'profile' })],
          [History, t('results.history'), () => openSheet({ name: 'history' })],
          game && [
            ScrollText,
            t(isOffered('setRules') ? 'lobby.houseRules' : 'menu.rules'),
            () => openSheet({ name: 'house-rules' }),
          ],
          game && [Library, t('lobby.decks'), () => openSheet({ name: 'decks' })],
          running && [Ban, t('writing.struck.title'), () => openSheet({ name: 'strike' })],
        ]}
      />
      <MenuGroup
        title={t('menu.groups.host')}
        items={[
          requestItem(TimerReset, t('changes.time.add', { minutes: EXTRA_MINUTES }), { type: 'addMinutes' }),
          room.removal &&
            requestItem(Undo2, t('menu.undoRemoval', { name: removedName(room.removal) }), {
              type: 'undoRemoval',
            }),
          requestItem(locked ? LockOpen : Lock, locked ? t('menu.unlock') : t('menu.lock'), {
            type: 'setPolicy',
            policy: { locked: !locked },
          }),
          room.door !== 'none' &&
            requestItem(KeyRound, t('menu.changeCode'), { type: 'changeCode' }, undefined, () =>
              changeCode(room),
            ),
          // A guest who may mend a short table is offered that in its notice.
          game && youHost(room) && requestItem(Bot, t('lobby.addBot'), { type: 'addBot' }),
          requestItem(
            Flag,
            t('menu.end'),
            { type: 'end' },
            { title: phrase('menu.end'), question: phrase('menu.endQuestion') },
          ),
        ]}
      />
      {isOffered('setPublicRelay') && <PublicRelaySwitch />}
    </>
  );
}

function linkInWords({ room }: View): string {
  const { connection, servers } = snapshot.value;
  if (connection?.is !== 'connected') return t('menu.link.lost');
  if (youHost(room)) return t('menu.link.hosting');
  const host = nameOf(room, room.host);
  if (!servers) return t('menu.link.paired', { host });
  if (memberIn(room, room.you)?.relayed) return t('menu.link.relayed', { host });
  if (!hasTurn(servers)) return t('menu.link.direct', { host });
  return t(servers.relayOnly ? 'menu.link.turn' : 'menu.link.directOrTurn', { host });
}

async function showOverlay(shown: boolean): Promise<void> {
  if (await platform().overlay?.show(shown)) window.close();
  else toast(phrase('menu.overlayRefused'));
}
