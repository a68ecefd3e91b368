import { choicesIn, type DeckRef, isRoomDeck } from '../view.ts';

/** The decks of a game once the host has chosen these. One that is there already stays as it was dealt. */
export function forTheGame(onTable: DeckRef[], chosen: DeckRef[]): DeckRef[] {
  const isAmong = (refs: DeckRef[], { source }: DeckRef): boolean =>
    refs.some((ref) => ref.source.kind === source.kind && ref.source.id === source.id);
  return [
    ...onTable.map((ref) => ({ ...ref, dropped: !(isRoomDeck(ref) || isAmong(chosen, ref)) || undefined })),
    ...chosen
      .filter((ref) => !isRoomDeck(ref) && !isAmong(onTable, ref))
      .map((ref) => ({ ...ref, added: true, dropped: undefined })),
  ];
}

/** With no game, ids may move: dropped decks go, and the room's own cards come last. */
export function forTheLobby(decks: DeckRef[]): DeckRef[] {
  const kept = decks.flatMap(({ added: _, dropped, ...ref }) => (dropped ? [] : ref));
  return [...kept.filter((ref) => !isRoomDeck(ref)), ...kept.filter(isRoomDeck)];
}

/** If what was to replace the dropped decks never came, they are dealt again. */
export function withSomethingToDeal(decks: DeckRef[]): DeckRef[] {
  return choicesIn(decks).length > 0 ? decks : decks.map(({ dropped: _, ...ref }) => ref);
}
