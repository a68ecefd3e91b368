/** Every limit that people can run into. Lengths count code points. */
export const LIMITS = {
  seats: 20,
  watchers: 12,
  name: 24,
  title: 120,
  note: 300,
  /** What a player may write on a blank card. */
  blank: 60,
  deckName: 60,
  deckBytes: 10_000_000,
  deckCards: 50_000,
  /** Decks mixed in one room. */
  decks: 24,
  /** Cards that players add in the lobby. */
  roomCards: 500,
} as const;
