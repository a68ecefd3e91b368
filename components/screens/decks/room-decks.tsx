import { useSignal } from '@preact/signals';
import { Check, Download, Pencil } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { hashOf } from '../../../lib/core/hash.ts';
import { type Card, type Deck, type Pile, sizeOf } from '../../../lib/decks/card.ts';
import { deckText } from '../../../lib/decks/deck.ts';
import { type DeckChoice, isPack, PACKS } from '../../../lib/decks/packs.ts';
import { choicesIn, type DeckRef, type RoomView } from '../../../lib/room/view.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Button } from '../../parts/button.tsx';
import { Toggle } from '../../parts/option.tsx';
import { ifAllowed, isOffered, obstacleTo, refusalNow, whyNot } from '../../state/allowed.ts';
import { send, snapshot } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { ownDecks, useOwnDecks } from '../../state/own-decks.ts';
import { platform } from '../../state/platform.ts';
import { ask, askAndWait } from '../../state/requests.ts';
import { askToKeepDecks } from '../../state/safekeeping.ts';
import { setDecks } from '../lobby/choices.ts';
import { Sheet } from '../shared/sheet.tsx';
import { CardForm } from './card-form.tsx';
import { PickerPlace } from './picking.tsx';

const SETTLE_MS = 2_000;

/** The host mixes the decks here. Guests see them and may keep a copy. */
export function RoomDecks(): JSX.Element | null {
  useOwnDecks();
  const room = snapshot.value.view?.room;
  if (!room) return null;
  const cardRefusal = refusalNow('addCard');
  const mixes = isOffered('setDecks');
  const isListed = ({ source }: DeckRef): boolean =>
    mixes && (source.kind === 'pack' || ownDecks.value.some(({ id }) => id === source.id));
  const others = room.decks.filter((ref) => !isListed(ref));
  return (
    <>
      <PickerPlace />
      <Sheet title={t('lobby.decks')}>
        <p role="status">{t('decks.size', room.supply)}</p>
        {mixes && <Mixer room={room} />}
        {others.length > 0 && <h3>{t('decks.onTable')}</h3>}
        {others.map((ref) => (
          <OnTable key={ref.source.kind + ref.source.id} {...ref} />
        ))}
        {isOffered('addCard') && (
          <>
            <h3>{t('decks.addCard')}</h3>
            <CardForm add={addCard} obstacle={cardRefusal && whyNot(cardRefusal)} />
          </>
        )}
        {mixes && (
          <Toggle
            {...entry('decks.openDeck')}
            on={room.policy.openDeck}
            obstacle={obstacleTo('setPolicy')}
            onChange={(openDeck) =>
              ifAllowed('setPolicy', () => ask({ type: 'setPolicy', policy: { openDeck } }))
            }
          />
        )}
      </Sheet>
    </>
  );
}

async function addCard(pile: Pile, card: Card): Promise<Phrase | undefined> {
  const refusal = await askAndWait({ type: 'addCard', pile, card });
  if (!refusal) toast(phrase('decks.added'));
  return refusal && whyNot(refusal);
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

  const toggle = ({ kind, id }: DeckChoice, name: string, line: string): JSX.Element => {
    const others = chosen.filter((choice) => choice.kind !== kind || choice.id !== id);
    const change = (on: boolean): void => {
      wanted.value = on ? [...others, { kind, id }] : others;
      setDecks(wanted.value);
    };
    return (
      <Toggle
        key={id}
        name={name}
        line={line}
        on={others.length < chosen.length}
        obstacle={obstacleTo('setDecks')}
        onChange={(on) => ifAllowed('setDecks', () => change(on))}
      />
    );
  };
  const strays = chosen.filter(
    ({ kind, id }) => kind === 'own' && !ownDecks.value.some((own) => own.id === id),
  );
  return (
    <>
      <h3>{t('decks.builtIn')}</h3>
      {PACKS.map((id) =>
        toggle({ kind: 'pack', id }, t(`decks.packs.${id}.name`), t(`decks.packs.${id}.line`)),
      )}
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

function OnTable(ref: DeckRef): JSX.Element {
  const { hash, name, source } = ref;
  const title = source.kind === 'room' ? t('decks.roomCards') : name;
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
      {!(source.kind === 'pack' && isPack(source.id)) && (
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
