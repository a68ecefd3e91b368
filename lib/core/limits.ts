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
  /** Cards that players have written for the room, in the lobby or on blanks. */
  roomCards: 500,
  /** Cards of one colour struck at the table, between two visits to the lobby. */
  strikes: 200,
} as const;
