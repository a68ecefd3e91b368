import type { Clock } from '../../core/clock.ts';
import type { Deck } from '../../decks/card.ts';
import type { LoadedDecks } from '../decks/loaded-decks.ts';
import { blankCardsIn, roomCardsIn, roomDeckOf } from '../decks/room-cards.ts';
import { cardEntries, gameEntry, pastGameEntry, playEntries } from '../group/accounts.ts';
import { answerTo, MemoryFetch, printsIn, sumsOf } from '../group/comparing.ts';
import { gameIdOf } from '../group/entries.ts';
import type { Memory } from '../group/memory.ts';
import type { History } from '../history/history.ts';
import type { RoundRecord } from '../history/records.ts';
import type { RoomView, View } from '../view.ts';
import type { Message, MessageOf } from '../wire/protocol.ts';

interface RemembererOptions {
  memory: Memory;
  history: History;
  decks: LoadedDecks;
  clock: Clock;
  tell(message: Message): void;
}

/** A member's part in a group's memory: it writes down what it sees, and compares notes with each host. */
export class Rememberer {
  readonly #options: RemembererOptions;
  #fetch: MemoryFetch | undefined;
  #seen: { evening?: string; deck?: Deck; blanks?: RoomView['blanks'] } = {};

  constructor(options: RemembererOptions) {
    this.#options = options;
  }

  compareNotes({ group }: RoomView): void {
    if (group) this.#options.tell({ t: 'sums', group, sums: sumsOf(this.#options.memory) });
  }

  hear(message: MessageOf<'prints' | 'remind' | 'memories'>): void {
    const { memory, clock, tell } = this.#options;
    if (message.t === 'remind') tell(answerTo(message, memory));
    else if (message.t === 'prints') {
      const theirs = new Set(message.prints);
      const prints = printsIn(memory, message.parts).filter((print) => !theirs.has(print));
      if (prints.length > 0) tell({ t: 'prints', parts: message.parts, prints });
      this.#fetch = new MemoryFetch(memory, clock, tell);
      this.#fetch.follow(message.prints);
    } else if (message.asked) this.#fetch?.take(message.entries);
    else memory.hear(message.entries);
  }

  /** Call after History has seen the same view. */
  observe(view: View): void {
    const { group } = view.room;
    if (group) this.#noteCards(view.room);
    if (group?.evening) this.#notePlay(view, group.evening, group.countsAfter);
  }

  /** A host who knows nothing of groups writes nothing down. */
  standIn(room: RoomView, before: RoomView | undefined): void {
    const { memory } = this.#options;
    if (!room.group) return;
    if (room.code !== memory.find('code')?.value) memory.write([{ kind: 'code', id: '', value: room.code }]);
    if (before && room.rules !== before.rules) memory.write([{ kind: 'rules', id: '', value: room.rules }]);
  }

  /** For a table that has given way. The other's account of those games is fetched next. */
  forget({ room, game }: View, dropped: RoundRecord[]): void {
    const evening = room.group?.evening;
    const matches = [...dropped.map(({ match }) => match), ...(game ? [game.match.number] : [])];
    if (evening) this.#options.memory.forgetGames(matches.map((match) => gameIdOf(evening, match)));
  }

  #noteCards(room: RoomView): void {
    const { memory, decks } = this.#options;
    const deck = roomDeckOf(room, decks);
    if (deck === this.#seen.deck && room.blanks === this.#seen.blanks) return;
    this.#seen = { ...this.#seen, deck, blanks: room.blanks };
    memory.merge(cardEntries(room, [...roomCardsIn(room, deck), ...blankCardsIn(room)]));
  }

  #notePlay({ room, game }: View, evening: string, countsAfter = 0): void {
    const { memory, history } = this.#options;
    const counts = ({ match, dropped }: { match: number; dropped?: boolean }): boolean =>
      match > countsAfter && !dropped;
    // What was played before the room had a name counts too.
    const isFirstLook = evening !== this.#seen.evening;
    this.#seen.evening = evening;
    const past = isFirstLook
      ? history.games.filter((record) => counts(record) && record.match !== game?.match.number)
      : [];
    const rounds = (isFirstLook ? history.rounds : history.rounds.slice(-1)).filter(counts);
    memory.merge([
      ...past.map((record) => pastGameEntry(evening, room, record)),
      ...rounds.flatMap((round) => playEntries(evening, room, round)),
    ]);
    if (!game || game.match.number <= countsAfter) return;
    const id = gameIdOf(evening, game.match.number);
    const entry = gameEntry(id, room, game, memory.find('game', id));
    if (entry) memory.merge([entry]);
  }
}
