import { X } from 'lucide';
import type { JSX } from 'preact';
import { PUBLIC_RELAY, PUBLIC_RELAY_NAME } from '../../../lib/link/servers.ts';
import { memberIn, type RoomView, youHost } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { Notice } from '../../parts/notice.tsx';
import { Toggle } from '../../parts/option.tsx';
import { ifAllowed, isOffered, obstacleTo } from '../../state/allowed.ts';
import { send, snapshot } from '../../state/client.ts';
import { ask } from '../../state/requests.ts';
import { changeSettings, settings } from '../../state/settings.ts';
import { setViewState, viewState } from '../../state/view-state.ts';
import { RelayOffer } from '../home/relay-offer.tsx';

const relay = PUBLIC_RELAY_NAME;

/** "Help friends on strict networks": for the room that this browser hosts, if any, and for its next ones. */
export function PublicRelaySwitch(): JSX.Element {
  const room = isOffered('setPublicRelay') ? snapshot.value.view?.room : undefined;
  const on = room ? room.relay === PUBLIC_RELAY : settings.value.publicRelay;
  return (
    <Toggle
      name={t('relay.switch')}
      line={t('relay.switchDoes', { relay })}
      on={on}
      obstacle={room && obstacleTo({ type: 'setPublicRelay', on: !on })}
      onChange={(publicRelay) => (room ? switchHere(publicRelay) : changeSettings({ publicRelay }))}
    />
  );
}

function switchHere(on: boolean): void {
  const request = { type: 'setPublicRelay', on } as const;
  ifAllowed(request, () => {
    ask(request);
    void changeSettings({ publicRelay: on });
    // Whoever has pressed it needs no telling.
    setViewState('relayTold', snapshot.value.view?.room.code);
  });
}

/** Suggests it to a host whom a friend could not reach, and tells whoever did not know that it is on. */
export function PublicRelayNotice({ room }: { room: RoomView }): JSX.Element | null {
  const { missedCallTold, relayTold } = viewState.value;
  const dismiss = (which: 'missedCallTold' | 'relayTold'): JSX.Element => (
    <IconButton icon={X} label={t('common.dismiss')} onClick={() => setViewState(which, room.code)} />
  );
  if (youHost(room) && room.missedCall && missedCallTold !== room.code)
    return (
      <Notice words={t('relay.suggested', { relay })}>
        {dismiss('missedCallTold')}
        <div class="row remedies">
          <Button look="small" onClick={() => switchHere(true)}>
            {t('relay.switch')}
          </Button>
        </div>
      </Notice>
    );
  const isNews = snapshot.value.servers?.relay !== PUBLIC_RELAY && relayTold !== room.code;
  return room.relay === PUBLIC_RELAY && isNews ? (
    <Notice words={t('relay.isOn', { relay })}>{dismiss('relayTold')}</Notice>
  ) : null;
}

/** For a member whose network has begun to block the way. Joining by the code gives them their own seat. */
export function WayRound({ room }: { room: RoomView }): JSX.Element | null {
  const { servers, invited } = snapshot.value;
  const me = memberIn(room, room.you);
  if (!servers || !me || room.relay || servers.relay) return null;
  const { name, avatar, watching } = me;
  const tryIt = (): void =>
    send({
      type: 'join',
      profile: { name, avatar, watching },
      code: room.code,
      servers: { ...servers, relay: PUBLIC_RELAY },
      invited: invited ?? undefined,
    });
  return <RelayOffer tryIt={tryIt} />;
}
