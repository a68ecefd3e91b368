import { useSignal } from '@preact/signals';
import { Copy } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadCards, wordsOn } from '../../../lib/client/card-words.ts';
import { loadDeck } from '../../../lib/client/deck-cache.ts';
import {
  asBuiltIn,
  type Card,
  cardKey,
  type Deck,
  type Pile,
  type Titled,
  without,
  withPicture,
} from '../../../lib/decks/card.ts';
import { type Library, libraryOf } from '../../../lib/decks/library.ts';
import { isPack, PACKS, type Pack } from '../../../lib/decks/packs.ts';
import { newDeckId } from '../../../lib/store/own-decks.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault } from '../../parts/fields.tsx';
import { loadPictures, pictureOf } from '../../state/pictures.ts';
import { struck, useStruck } from '../../state/struck.ts';
import { StrikableCard } from '../shared/listed-card.tsx';
import { addDeck } from './changes.ts';
import { tellIfFailed } from './faults.ts';
import { SearchedPiles } from './searched-piles.tsx';

const SHELVES = ['all', ...PACKS, 'struck'] as const;
type Shelf = (typeof SHELVES)[number];

/** The built-in cards. They cannot be changed, but can be struck, or copied into a deck that can. */
export function PacksPage({ copied }: { copied(deckId: string): void }): JSX.Element {
  useStruck();
  const packs = usePacks();
  const shelf = useSignal<Shelf>('all');
  const open = shelf.value;
  // A card that is brought back stays in this list until the next visit, so the list does not move under the pointer.
  const listed = useMemo(() => new Map<string, Titled>(), []);
  for (const card of struck.value) listed.set(cardKey(card.pile, card.title), card);
  const cards = packs && cardsOn(open, packs, [...listed.values()]);

  async function copy(pack: Pack, { red, green }: Library): Promise<void> {
    const name = t('editor.packs.copyName', { pack: t(`decks.packs.${pack}.name`) });
    const id = newDeckId();
    await Promise.all([loadCards(), loadPictures()]);
    const fault = await addDeck(id, asRead(without({ name, red, green }, struck.value)), 'added');
    if (fault) tellIfFailed(fault);
    else copied(id);
  }

  return (
    <>
      <h2>{t('editor.packs.title')}</h2>
      <fieldset class="shelves" aria-label={t('editor.packs.which')}>
        {SHELVES.map((one) => (
          <button
            key={one}
            type="button"
            class="button small"
            aria-pressed={one === open}
            onClick={() => {
              shelf.value = one;
            }}
          >
            {isPack(one) ? t(`decks.packs.${one}.name`) : t(`editor.packs.${one}`)}
          </button>
        ))}
      </fieldset>
      <div class="row">
        <p class="grow">{isPack(open) ? t(`decks.packs.${open}.line`) : t(`editor.packs.${open}Line`)}</p>
        {cards && isPack(open) && (
          <Button icon={Copy} onClick={() => copy(open, cards)}>
            {t('editor.packs.copy')}
          </Button>
        )}
      </div>
      <Fault>{packs && packs.size < PACKS.length && t('editor.packs.unavailable')}</Fault>
      {cards && (
        <SearchedPiles
          of={open}
          cards={cards}
          draw={(pile, card) => <StrikableCard pile={pile} card={card} />}
        />
      )}
    </>
  );
}

/** A copy is the person's own, and stays as they read it. No picture would be found by a translated title. */
function asRead(deck: Deck): Deck {
  const copied = (pile: Pile): Card[] =>
    deck[pile].map((card) => {
      const words = wordsOn(card);
      return withPicture(words, words.title === card.title ? undefined : pictureOf(pile, card) || undefined);
    });
  return { name: deck.name, red: copied('red'), green: copied('green') };
}

function usePacks(): Map<Pack, Deck> | undefined {
  const packs = useSignal<Map<Pack, Deck> | undefined>(undefined);
  useEffect(() => {
    void Promise.all(PACKS.map((id) => loadDeck({ kind: 'pack', id }))).then((decks) => {
      packs.value = new Map(
        PACKS.flatMap((id, place) => (decks[place] ? [[id, asBuiltIn(decks[place])]] : [])),
      );
    });
  }, []);
  return packs.value;
}

function cardsOn(shelf: Shelf, packs: Map<Pack, Deck>, listed: Titled[]): Library {
  const all = libraryOf([...packs].flatMap(([id, deck]) => (id === shelf || !isPack(shelf) ? deck : [])));
  if (shelf !== 'struck') return all;
  const struckIn = (pile: Pile): Card[] =>
    listed
      .filter((card) => card.pile === pile)
      .map(
        ({ title }) => all[pile].find((card) => card.title === title) ?? { title, note: '', builtIn: true },
      );
  return { red: struckIn('red'), green: struckIn('green') };
}
