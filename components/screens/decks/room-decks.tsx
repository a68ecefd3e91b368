import { useSignal } from '@preact/signals';
import { BookOpen, Check, Download, Pencil } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { deckName } from '../../../lib/client/names.ts';
import { hashOf } from '../../../lib/core/hash.ts';
import { type Deck, sizeOf } from '../../../lib/decks/card.ts';
import { deckText } from '../../../lib/decks/deck.ts';
import { type DeckChoice, isPack, PACKS } from '../../../lib/decks/packs.ts';
import { choicesIn, type DeckRef, isRoomDeck, type RoomView, youHost } from '../../../lib/room/view.ts';
import { DEFAULT_SETTINGS } from '../../../lib/store/settings.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Toggle } from '../../parts/option.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { isOffered, whyNot } from '../../state/allowed.ts';
import { send, snapshot } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { ownDecks, useOwnDecks } from '../../state/own-decks.ts';
import { platform } from '../../state/platform.ts';
import { askToKeepDecks } from '../../state/safekeeping.ts';
import { openSheet } from '../../state/sheet.ts';
import { setDecks } from '../lobby/choices.ts';
import { refusalOfDecks } from '../lobby/deck-check.ts';
import { Sheet } from '../shared/sheet.tsx';

const SETTLE_MS = 2_000;

/** The host mixes the decks here. Guests see them and may keep a copy. */
export function RoomDecks(): JSX.Element | null {
  useOwnDecks();
  const { view } = snapshot.value;
  if (!view) return null;
  const { room, game } = view;
  const mixes = isOffered('setDecks');
  const isListed = ({ source }: DeckRef): boolean =>
    mixes && (source.kind === 'pack' || ownDecks.value.some(({ id }) => id === source.id));
  const others = room.decks.filter((ref) => !ref.dropped && !isListed(ref));
  // A copy of the room's own cards would spoil their surprise.
  const mayCopy = (ref: DeckRef): boolean =>
    isRoomDeck(ref)
      ? youHost(room) || game?.stage.phase === 'over'
      : !(ref.source.kind === 'pack' && isPack(ref.source.id));
  return (
    <Sheet title={t('lobby.decks')}>
      <p role="status">{t('decks.size', room.supply)}</p>
      {mixes && game && <p class="muted">{t('decks.inGame')}</p>}
      {mixes && <Mixer room={room} />}
      {others.length > 0 && <h3>{t('decks.onTable')}</h3>}
      {others.map((ref) => (
        <OnTable key={ref.source.kind + ref.source.id} deck={ref} mayCopy={mayCopy(ref)} />
      ))}
      {!mixes && <ReadPacks />}
    </Sheet>
  );
}

function ReadPacks(): JSX.Element {
  return (
    <Button look="dashed" icon={BookOpen} onClick={() => platform().open('packs')}>
      {t('decks.readPacks')}
    </Button>
  );
}

function Mixer({ room }: { room: RoomView }): JSX.Element {
  const onTable = choicesIn(room.decks);
  // A deck takes a moment to load, and a second tick in that moment must not undo the first.
  const wanted = useSignal<DeckChoice[] | null>(null);
  useEffect(() => {
    const settled = setTimeout(() => {
      wanted.value = null;
    }, SETTLE_MS);
    return () => clearTimeout(settled);
  }, [wanted.value]);
  const chosen = wanted.value ?? onTable;
  const own = chosen.filter(({ kind }) => kind === 'own');
  const hasPacks = own.length < chosen.length;
  const choose = (decks: DeckChoice[]): void => {
    const refusal = refusalOfDecks(decks);
    if (refusal) toast(whyNot(refusal));
    else {
      wanted.value = decks;
      setDecks(decks, () => {
        wanted.value = null;
      });
    }
  };
  const obstacleTo = (decks: DeckChoice[]): string | undefined => {
    const refusal = refusalOfDecks(decks);
    return refusal && whyNot(refusal)();
  };
  const allSwitched = hasPacks ? own : [...DEFAULT_SETTINGS.decks, ...own];

  const toggle = ({ kind, id }: DeckChoice, name: string, line: string): JSX.Element => {
    const others = chosen.filter((choice) => choice.kind !== kind || choice.id !== id);
    const on = others.length < chosen.length;
    const switched = on ? others : [...others, { kind, id }];
    return (
      <Toggle
        key={id}
        name={name}
        line={on && refusalOfDecks(others) === 'too-few-cards' ? t('decks.needed') : line}
        on={on}
        obstacle={obstacleTo(switched)}
        onChange={() => choose(switched)}
      />
    );
  };
  const strays = own.filter(({ id }) => !ownDecks.value.some((deck) => deck.id === id));
  return (
    <>
      <div class="row">
        <h3 class="grow">{t('decks.builtIn')}</h3>
        <Button
          look="small"
          obstacle={obstacleTo(allSwitched)}
          onClick={singleClick(() => choose(allSwitched))}
        >
          {t(hasPacks ? 'decks.noPacks' : 'decks.allAges')}
        </Button>
      </div>
      {PACKS.map((id) =>
        toggle({ kind: 'pack', id }, t(`decks.packs.${id}.name`), t(`decks.packs.${id}.line`)),
      )}
      <ReadPacks />
      <h3>{t('decks.own')}</h3>
      {ownDecks.value.map(({ id, deck }) =>
        toggle({ kind: 'own', id }, deck.name, t('decks.size', sizeOf(deck))),
      )}
      {strays.map((choice) =>
        toggle(
          choice,
          room.decks.find(({ source }) => source.id === choice.id)?.name ?? '',
          t('decks.inherited'),
        ),
      )}
      <Button look="dashed" icon={Pencil} onClick={() => platform().open('decks')}>
        {t('decks.edit')}
      </Button>
    </>
  );
}

function OnTable({ deck: ref, mayCopy }: { deck: DeckRef; mayCopy: boolean }): JSX.Element {
  const { hash } = ref;
  const title = isRoomDeck(ref) ? t('decks.roomCards') : deckName(ref);
  const isKept = useMemo(
    () => ownDecks.value.some(({ deck }) => deck.name === title && isCopy(deck, ref)),
    [ownDecks.value, title, hash],
  );
  const askedAt = useRef(-Infinity);

  function keep(): void {
    if (isKept) toast(phrase('decks.keptAlready'));
    // The copy takes a moment to show among the decks.
    else if (performance.now() - askedAt.current > SETTLE_MS) {
      askedAt.current = performance.now();
      send({ type: 'keepDeck', hash, name: title });
      void askToKeepDecks();
    }
  }

  return (
    <div class="row">
      <strong class="grow" dir="auto">
        {title}
      </strong>
      {isRoomDeck(ref) && (
        <Button look="small" onClick={() => openSheet({ name: 'writing' })}>
          {t('decks.open')}
        </Button>
      )}
      {mayCopy && (
        <Button look="small" icon={isKept ? Check : Download} onClick={keep}>
          {isKept ? t('decks.kept') : t('decks.keep')}
        </Button>
      )}
    </div>
  );
}

function isCopy(deck: Deck, { hash, name, size }: DeckRef): boolean {
  const text = deckText({ ...deck, name });
  return text.length === size && hashOf(text) === hash;
}
