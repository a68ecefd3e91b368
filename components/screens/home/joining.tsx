import type { JSX } from 'preact';
import { hasWebRtc, PUBLIC_RELAY } from '../../../lib/link/servers.ts';
import type { JoiningStage } from '../../../lib/room/connection/status.ts';
import { roomIn } from '../../../lib/room/invite.ts';
import { t } from '../../../lib/text/language.ts';
import { Apple } from '../../parts/apple.tsx';
import { Button } from '../../parts/button.tsx';
import { Screen } from '../../parts/screen.tsx';
import { send, snapshot } from '../../state/client.ts';
import { dropInvitation, invitation } from '../../state/invitation.ts';
import { openSheet } from '../../state/sheet.ts';
import { viewState } from '../../state/view-state.ts';
import { WithTableNotice } from '../room/dispute.tsx';
import { Brand } from '../room/header.tsx';
import { joinByPublicRelay } from './entering.ts';
import { groupInvitedTo } from './invited-group.ts';
import { ownRelayHint, RelayOffer } from './relay-offer.tsx';
import { useStored } from './stored.ts';

const giveUp = (): void => send({ type: 'leave' });

export function Joining(): JSX.Element {
  const { connection, servers } = snapshot.value;
  // A pairing has no server to tell of.
  const stage = connection?.is === 'joining' && servers ? connection.stage : undefined;
  return (
    <Screen heading={<Brand />} tools={null} footer={<Button onClick={giveUp}>{t('common.cancel')}</Button>}>
      <div class="waiting stack">
        <Apple />
        {connection?.is === 'knocking' && connection.withTable ? (
          <WithTableNotice />
        ) : (
          <div class="stack" role="status">
            {connection?.is === 'knocking' ? <p>{t('home.knocking')}</p> : <Progress stage={stage} />}
          </div>
        )}
      </div>
      {stage && <Remedies stage={stage} relay={servers?.relay} />}
    </Screen>
  );
}

function Progress({ stage }: { stage: JoiningStage | undefined }): JSX.Element {
  const group = groupInvitedTo(invitation.value?.key ?? viewState.value.inviteTried, []);
  if (group && stage === 'waiting')
    return (
      <>
        <p>{t('group.nobodyYet', { name: group.name })}</p>
        <p class="detail">{t('group.waitForMember')}</p>
      </>
    );
  return (
    <>
      <p>{stage && isHeldUp(stage) ? t(`home.heldUp.${stage}`) : t('home.joining')}</p>
      {stage && <p class="detail">{t(`home.stage.${stage}`)}</p>}
    </>
  );
}

function isHeldUp(stage: JoiningStage): stage is Exclude<JoiningStage, 'calling' | 'looking' | 'entering'> {
  return stage !== 'calling' && stage !== 'looking' && stage !== 'entering';
}

function Remedies({ stage, relay }: { stage: JoiningStage; relay: string | undefined }): JSX.Element | null {
  if (!isHeldUp(stage)) return null;
  if (stage === 'waiting') return <OtherWays />;
  const hasNoServer = stage === 'slow' || stage === 'unreachable';
  return (
    <div class="stack">
      {!relay && <RelayOffer tryIt={joinByPublicRelay} />}
      {relay === PUBLIC_RELAY && !hasNoServer && <RelayOffer />}
      {stage === 'at-relay' && relay !== PUBLIC_RELAY && ownRelayHint()}
      {stage === 'at-relay' && <OtherWays />}
      <div class="row home-links">
        {hasNoServer && hasWebRtc() && (
          <Button look="small quiet" onClick={pairInstead}>
            {t('home.pairInstead')}
          </Button>
        )}
        <Button look="small quiet" onClick={() => openSheet({ name: 'check' })}>
          {t('home.checkConnection')}
        </Button>
      </div>
    </div>
  );
}

function pairInstead(): void {
  giveUp();
  openSheet({ name: 'pairing' });
}

/** For somebody who may be waiting in vain. */
function OtherWays(): JSX.Element {
  const code = roomIn(invitation.value?.key ?? viewState.value.inviteTried)?.code ?? '';
  const known = useStored().rooms.find(({ codes }) => codes.includes(code));
  const goElsewhere = (): void => {
    dropInvitation();
    giveUp();
  };
  const reopen = (id: string): void => {
    giveUp();
    send({ type: 'reopen', id, isEmpty: true });
  };
  return (
    <div class="stack">
      {known && (
        <div class="panel row">
          <p class="grow muted">{t('home.mayReopen')}</p>
          <Button look="small" onClick={() => reopen(known.id)}>
            {t('home.reopen')}
          </Button>
        </div>
      )}
      <div class="panel row">
        <p class="grow muted">{invitation.value ? t('home.invitationMayBeOld') : t('home.codeMayBeWrong')}</p>
        <Button look="small" onClick={goElsewhere}>
          {t('home.anotherRoom')}
        </Button>
      </div>
    </div>
  );
}
