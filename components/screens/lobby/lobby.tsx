import './lobby.css';
import { Library, Plus, SlidersHorizontal } from 'lucide';
import type { JSX } from 'preact';
import { nameOf } from '../../../lib/client/names.ts';
import type { Pile } from '../../../lib/decks/card.ts';
import { estimateLength } from '../../../lib/game/length.ts';
import { clashIn, goalFor, SEATS_TO_START } from '../../../lib/game/rules.ts';
import { obstacleIn } from '../../../lib/room/start-check.ts';
import { lineUp, type RoomView } from '../../../lib/room/view.ts';
import { clashWords } from '../../../lib/text/cases.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, MainButton } from '../../parts/button.tsx';
import { Fault } from '../../parts/fields.tsx';
import { Notice } from '../../parts/notice.tsx';
import { Screen } from '../../parts/screen.tsx';
import { controlFor, isOffered, obstacleTo, refusalNow } from '../../state/allowed.ts';
import { openSheet } from '../../state/sheet.ts';
import { GroupInLobby } from '../group/mounts.tsx';
import { Banners } from '../room/banners.tsx';
import { Brand, Tools } from '../room/header.tsx';
import { StartingNotice } from '../room/loading.tsx';
import { RequestButton } from '../shared/request-button.tsx';
import { WritingTile } from '../writing/writing-tile.tsx';
import { setRules } from './choices.ts';
import { InviteCard } from './invite-card.tsx';
import { Presets } from './presets.tsx';
import { Roster } from './roster.tsx';
import { RulesInForce } from './rules-in-force.tsx';

const CROWD = 8;

export function Lobby({ room }: { room: RoomView }): JSX.Element {
  const seats = lineUp(room).length;
  const missing = SEATS_TO_START - seats;
  const { rounds, minutes } = estimateLength(
    room.rules,
    Math.max(seats, SEATS_TO_START),
    seats - room.bots.length,
  );
  return (
    <Screen look="lobby" heading={<Brand />} tools={<Tools />} footer={<Start room={room} />}>
      <Banners room={room} />
      <div class="half">
        <InviteCard room={room} />
        <h2 class="line" aria-live="polite">
          {t('lobby.atTable', { seats })}{' '}
          {missing > 0 && <span class="muted">{t('lobby.toStart', { missing })}</span>}
        </h2>
        <Roster room={room} />
        {isOffered('addBot') && (
          <div class="row">
            <RequestButton look="dashed grow" icon={Plus} request={{ type: 'addBot' }}>
              {t('lobby.addBot')}
            </RequestButton>
            {missing > 1 && (
              <RequestButton look="dashed grow" request={{ type: 'fillTable' }}>
                {t('lobby.fillTable')}
              </RequestButton>
            )}
          </div>
        )}
        <WritingTile />
        <GroupInLobby room={room} />
      </div>
      <div class="half">
        {isOffered('setRules') && <Presets rules={room.rules} />}
        {isOffered('setRules') && seats >= CROWD && room.rules.secondCard && (
          <Notice words={t('lobby.secondCardHint')}>
            <Button
              look="small"
              obstacle={obstacleTo('setRules')}
              onClick={() => setRules({ secondCard: false })}
            >
              {t('lobby.secondCardOff')}
            </Button>
          </Notice>
        )}
        <div class="row">
          <Button look="grow" icon={SlidersHorizontal} onClick={() => openSheet({ name: 'house-rules' })}>
            {t('lobby.houseRules')}
          </Button>
          <Button look="grow" icon={Library} onClick={() => openSheet({ name: 'decks' })}>
            {t('lobby.decks')}
          </Button>
        </div>
        <RulesInForce rules={room.rules} goal={goalFor(room.rules, seats)} />
        <p class="muted centred">{t('lobby.length', { rounds, minutes })}</p>
      </div>
    </Screen>
  );
}

function Start({ room }: { room: RoomView }): JSX.Element {
  const obstacle = obstacleIn(room);
  const clash = clashIn(room.rules);
  // The lobby already says what it lacks, so the button need not.
  const isExplained = obstacle !== undefined && refusalNow('start') === obstacle.kind;
  return (
    <>
      <Fault>{clash ? clashWords(clash) : obstacle?.kind === 'too-few-cards' && tooFewCards(obstacle)}</Fault>
      {room.starting && !(room.you in room.loading) && <StartingNotice room={room} />}
      {isOffered('start') ? (
        <MainButton disabled={isExplained} {...controlFor({ type: 'start' })}>
          {t('lobby.start')}
        </MainButton>
      ) : (
        !room.starting && <p class="centred">{t('lobby.hostStarts', { host: nameOf(room, room.host) })}</p>
      )}
    </>
  );
}

function tooFewCards({ red, green }: Record<Pile, number>): string {
  if (red > 0 && green > 0) return t('lobby.tooFewCards.both', { red, green });
  return red > 0 ? t('lobby.tooFewCards.red', { red }) : t('lobby.tooFewCards.green', { green });
}
