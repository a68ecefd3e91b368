import { type Card, type Deck, otherPile, type Pile } from '../../../lib/decks/card.ts';
import {
  type CardsEdit,
  type MoveEdit,
  namesake,
  opposite,
  type PictureEdit,
  type Placed,
  placed,
} from '../../../lib/decks/edits.ts';
import { loadOwnDeck } from '../../../lib/store/own-decks.ts';
import { type DeckFault, editDeck, inTurn, ownDeck, storeDeck } from '../../state/own-decks.ts';
import { type Move, record, type Step } from './history.ts';
import { dropOrphans, filling, retryRefused } from './typing.ts';

// Everything that the editor does to a deck besides typing. Each is one step to undo.

type Outcome = Promise<DeckFault | undefined>;

export function addCard(deckId: string, pile: Pile, card: Card): Outcome {
  const move = editing(deckId, { kind: 'add', cards: [{ pile, card }] });
  return take({ deckId, deed: 'added', name: card.title, move });
}

export function deleteCard(deckId: string, pile: Pile, card: Card): Outcome {
  const move = editing(deckId, { kind: 'remove', cards: [{ pile, card }] });
  return take({ deckId, deed: 'deleted', name: card.title, move });
}

export async function choosePicture(
  deckId: string,
  pile: Pile,
  card: Card,
  picture: string | undefined,
): Outcome {
  if (picture === card.picture) return undefined;
  const move = picturing(deckId, { kind: 'picture', pile, title: card.title, picture });
  return take({ deckId, deed: 'pictured', name: card.title, move });
}

export function moveCard(deckId: string, pile: Pile, { title }: Card): Outcome {
  return take({ deckId, deed: 'moved', name: title, move: moving(deckId, { kind: 'move', pile, title }) });
}

export function importInto(deckId: string, imported: Deck): Outcome {
  const cards = placed(imported).map(({ pile, card }) => ({ pile, card }));
  return take({
    deckId,
    deed: 'imported',
    name: imported.name,
    move: editing(deckId, { kind: 'add', cards }),
  });
}

export function addDeck(deckId: string, deck: Deck, deed: 'added' | 'imported'): Outcome {
  return take({ deckId, deed, name: deck.name, move: storing(deckId, deck) });
}

export function deleteDeck(deckId: string, name: string): Outcome {
  return take({ deckId, deed: 'deleted', name, move: storing(deckId, undefined) });
}

function take(step: Step): Outcome {
  return inTurn(async () => {
    const back = await step.move();
    if (typeof back === 'string') return back;
    record({ ...step, move: back });
    await retryRefused();
    return undefined;
  });
}

function editing(deckId: string, edit: CardsEdit): Move {
  return async () => {
    const deck = ownDeck(deckId);
    if (!deck) return 'gone';
    const fault = await editDeck(deckId, edit);
    if (fault) return fault;
    const back = opposite(deck, edit);
    const [only, second] = back.kind === 'add' ? back.cards : [];
    return withRefusedText(only && !second ? restoring(deckId, only) : editing(deckId, back));
  };
}

function picturing(deckId: string, edit: PictureEdit): Move {
  return async () => {
    const before = ownDeck(deckId)?.[edit.pile].find(({ title }) => title === edit.title);
    return (await editDeck(deckId, edit)) ?? picturing(deckId, { ...edit, picture: before?.picture });
  };
}

function moving(deckId: string, edit: MoveEdit): Move {
  return async () => {
    const place = ownDeck(deckId)?.[edit.pile].findIndex(({ title }) => title === edit.title);
    const back = { ...edit, pile: otherPile(edit.pile), place };
    return (await editDeck(deckId, edit)) ?? withRefusedText(moving(deckId, back));
  };
}

/** If another tab has added the title again, its card gets the note back. */
function restoring(deckId: string, deleted: Placed): Move {
  const { pile, card } = deleted;
  return () => {
    const title = namesake(ownDeck(deckId)?.[pile] ?? [], card.title)?.title;
    const move = title
      ? filling({ deckId, box: { part: 'note', pile, title } }, { text: card.note, kept: card.note })
      : editing(deckId, { kind: 'add', cards: [deleted] });
    return move();
  };
}

function storing(deckId: string, deck: Deck | undefined): Move {
  return async () => {
    // The store may have edits that another tab has yet to pass on.
    const before = (await loadOwnDeck(deckId)) ?? ownDeck(deckId);
    if (!deck && !before) return 'gone';
    return (await storeDeck(deckId, deck)) ?? withRefusedText(storing(deckId, before));
  };
}

/** Refused text goes with its card or its deck, and comes back with it. */
async function withRefusedText(back: Move): Promise<Move> {
  const bringBack = await dropOrphans();
  return async () => {
    const result = await back();
    if (typeof result !== 'string') await bringBack();
    return result;
  };
}
