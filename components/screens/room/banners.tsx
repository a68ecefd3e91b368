import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isUnderWay } from '../../../lib/client/snapshot.ts';
import { SKIPS_TO_SIT_OUT } from '../../../lib/game/rules.ts';
import type { GameView } from '../../../lib/game/view.ts';
import type { ConnectionStatus } from '../../../lib/room/connection/status.ts';
import type { Request } from '../../../lib/room/request.ts';
import { memberIn, type RoomView, youHost } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Notice } from '../../parts/notice.tsx';
import { isOffered, refusalNow } from '../../state/allowed.ts';
import { send, snapshot } from '../../state/client.ts';
import { ask } from '../../state/requests.ts';
import { openSheet } from '../../state/sheet.ts';
import { NoticeButton } from '../shared/notice-button.tsx';
import { RequestButton } from '../shared/request-button.tsx';
import { WithTableNotice } from './dispute.tsx';
import { HostNotice } from './host-notices.tsx';
import { LoadingNotice } from './loading.tsx';
import { NewCodeNotice } from './new-code.tsx';
import { PairingNotice, UnpairedNotice } from './pairing-notice.tsx';
import { PublicRelayNotice, WayRound } from './public-relay.tsx';
import { RemovalNotice } from './removal.tsx';
import { TimeNotice } from './time-notice.tsx';

/** Whatever stands between this person and simply playing. */
export function Banners({ room, game }: { room: RoomView; game?: GameView }): JSX.Element {
  const { connection, view, saving, pairing } = snapshot.value;
  if (connection?.is === 'seeking')
    return isUnderWay(pairing) ? (
      <PairingNotice />
    ) : (
      <>
        <LinkTrouble {...connection} />
        {connection.isBlocked && <WayRound room={room} />}
      </>
    );
  if (connection?.is === 'knocking')
    return connection.withTable ? <WithTableNotice /> : <Notice words={t('home.knocking')} />;
  const me = memberIn(room, room.you);
  return (
    <>
      {youHost(room) && <HostNotice view={{ room, game: view?.game ?? null }} />}
      <RemovalNotice room={room} />
      <NewCodeNotice room={room} />
      {game && isOffered('addMinutes') && <TimeNotice game={game} />}
      <PublicRelayNotice room={room} />
      {me?.watching && (
        <Notice words={t('status.watching')}>
          <RequestButton look="small" request={{ type: 'watch', watching: false }}>
            {t('status.takeSeat')}
          </RequestButton>
        </Notice>
      )}
      {me?.resting && (
        <Notice words={whyResting(room, game)}>
          <NoticeButton request={{ type: 'rest', resting: false }}>{t('status.back')}</NoticeButton>
        </Notice>
      )}
      {game?.stop && !me?.resting && !room.dispute && <Stopped stop={game.stop} />}
      <LoadingNotice room={room} />
      {pairing && pairing.stage !== 'done' ? (
        <PairingNotice />
      ) : (
        youHost(room) && <UnpairedNotice room={room} />
      )}
      {!saving && <Notice words={t('status.notSaving')} />}
    </>
  );
}

function whyResting({ you }: RoomView, game: GameView | undefined): string {
  const missed = game?.seats.find(({ id }) => id === you)?.missed ?? 0;
  const isIdler = game?.rules.restIdlers && missed >= SKIPS_TO_SIT_OUT;
  if (isIdler) return t(game.stop ? 'status.idleAwaited' : 'status.idle', { missed });
  return t(game?.stop ? 'status.awaitedBack' : 'status.resting');
}

function Stopped({ stop }: { stop: NonNullable<GameView['stop']> }): JSX.Element {
  const ways: Record<typeof stop, [words: string, remedy: string, request: Request, act?: () => void]> = {
    break: [t('status.paused'), t('status.resume'), { type: 'resume' }],
    alone: [t('status.alone'), t('status.playWithBots'), { type: 'resume' }, playOnWithBots],
    short: [t('status.short'), t('lobby.addBot'), { type: 'addBot' }],
  };
  const [words, remedy, request, act] = ways[stop];
  return (
    <Notice words={words}>
      <RequestButton look="small" request={request} act={act}>
        {remedy}
      </RequestButton>
    </Notice>
  );
}

/** Where no more bots fit, those already seated may be enough. */
function playOnWithBots(): void {
  if (!refusalNow('fillTable')) ask({ type: 'fillTable' });
  ask({ type: 'resume' });
}

function LinkTrouble({ trouble, canHost }: Extract<ConnectionStatus, { is: 'seeking' }>): JSX.Element {
  const waiting = useSignal(false);
  const wait = (): void => {
    waiting.value = true;
  };
  const lacksDecks = trouble === 'stranded' && canHost && snapshot.value.progress !== null;
  const isWaiting = trouble === 'stranded' && (waiting.value || !canHost);
  return (
    <Notice
      words={isWaiting ? t('status.waiting') : t(`status.troubles.${lacksDecks ? 'no-decks' : trouble}`)}
    >
      <div class="row remedies">
        {trouble === 'stranded' && !isWaiting && (
          <Button look="small" onClick={wait}>
            {t('status.wait')}
          </Button>
        )}
        {trouble !== 'searching' && trouble !== 'stranded' && (
          <Button look="small" onClick={() => openSheet({ name: 'pairing' })}>
            {trouble === 'unpaired' ? t('status.pairAgain') : t('home.pairInstead')}
          </Button>
        )}
        {canHost && trouble !== 'searching' && trouble !== 'cut-off' && (
          <Button look="small" onClick={() => send({ type: 'continueAlone' })}>
            {t('status.continueAlone')}
          </Button>
        )}
      </div>
    </Notice>
  );
}
