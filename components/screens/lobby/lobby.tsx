import './lobby.css';
import { Library, Plus, SlidersHorizontal } from 'lucide';
import type { JSX } from 'preact';
import { nameOf } from '../../../lib/client/names.ts';
import type { Pile } from '../../../lib/decks/card.ts';
import { clashIn, SEATS_TO_GO_ON, SEATS_TO_START } from '../../../lib/game/rules.ts';
import { obstacleIn } from '../../../lib/room/start-check.ts';
import { lineUp, type RoomView } from '../../../lib/room/view.ts';
import { clashWords } from '../../../lib/text/cases.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, MainButton } from '../../parts/button.tsx';
import { Fault } from '../../parts/fields.tsx';
import { Notice } from '../../parts/notice.tsx';
import { Screen } from '../../parts/screen.tsx';
import { controlFor, isOffered, refusalNow } from '../../state/allowed.ts';
import { openSheet } from '../../state/sheet.ts';
import { GroupInLobby } from '../group/group-panel.tsx';
import { Banners } from '../room/banners.tsx';
import { Brand, Tools } from '../room/header.tsx';
import { StartingNotice } from '../room/loading.tsx';
import { NoticeButton } from '../shared/notice-button.tsx';
import { RequestButton } from '../shared/request-button.tsx';
import { WritingTile } from '../writing/writing-tile.tsx';
import { setRules } from './choices.ts';
import { InviteCard } from './invite-card.tsx';
import { Presets } from './presets.tsx';
import { lengthInWords, missingInWords } from './prospects.ts';
import { Roster } from './roster.tsx';
import { RulesInForce } from './rules-in-force.tsx';

const CROWD = 8;

export function Lobby({ room }: { room: RoomView }): JSX.Element {
  const seats = lineUp(room).length;
  return (
    <Screen
      look="lobby"
      heading={<Brand name={room.group?.name} />}
      tools={<Tools />}
      footer={<Start room={room} />}
    >
      <Banners room={room} />
      <div class="half">
        <InviteCard room={room} />
        <h2 class="line" aria-live="polite">
          {t('lobby.atTable', { seats })} <span class="muted">{missingInWords(room)}</span>
        </h2>
        <Roster room={room} />
        {isOffered('addBot') && (
          <div class="row">
            <RequestButton look="dashed grow" icon={Plus} request={{ type: 'addBot' }}>
              {t('lobby.addBot')}
            </RequestButton>
            {SEATS_TO_START - seats > 1 && (
              <RequestButton look="dashed grow" request={{ type: 'fillTable' }}>
                {t('lobby.fillTable')}
              </RequestButton>
            )}
          </div>
        )}
        {isOffered('setRules') && <SecondCardHint room={room} />}
        <WritingTile />
        <GroupInLobby room={room} />
      </div>
      <div class="half">
        {isOffered('setRules') && <Presets rules={room.rules} />}
        <div class="row">
          <Button look="grow" icon={SlidersHorizontal} onClick={() => openSheet({ name: 'house-rules' })}>
            {t('lobby.houseRules')}
          </Button>
          <Button look="grow" icon={Library} onClick={() => openSheet({ name: 'decks' })}>
            {t('lobby.decks')}
          </Button>
        </div>
        <RulesInForce room={room} />
        <p class="muted centred">{lengthInWords(room)}</p>
      </div>
    </Screen>
  );
}

/** Three people give the judge only two cards, and a crowd too many. */
function SecondCardHint({ room }: { room: RoomView }): JSX.Element | null {
  const seats = lineUp(room).length;
  const secondCard = !room.rules.secondCard;
  const isBetter = secondCard ? seats === SEATS_TO_GO_ON && room.bots.length === 0 : seats >= CROWD;
  if (!isBetter) return null;
  return (
    <Notice words={t(secondCard ? 'lobby.threeHint' : 'lobby.secondCardHint')}>
      <NoticeButton
        request={{ type: 'setRules', rules: { secondCard } }}
        act={() => setRules({ secondCard })}
      >
        {t(secondCard ? 'lobby.secondCardOn' : 'lobby.secondCardOff')}
      </NoticeButton>
    </Notice>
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
