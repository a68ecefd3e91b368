import { changedFields } from '../../core/json.ts';
import { BASIC, RULE_NAMES, type Rules } from '../../game/rules.ts';
import { cardEntries } from '../group/accounts.ts';
import { type Entry, type EntryOf, startOf } from '../group/entries.ts';
import type { Group } from '../group/group.ts';
import type { Memory } from '../group/memory.ts';
import { hasRelease1, isRoomDeck, type RoomRecord } from '../view.ts';
import { suitsRelease1 } from '../wire/capabilities.ts';
import type { Dealer } from './dealer.ts';
import { cardsInPlay, restoreCards } from './room-deck.ts';

type Settings = Pick<RoomRecord, 'code' | 'rules'> & Pick<Group, 'name'>;
type Cards = Map<string, EntryOf<'card'>>;

/**
 * Keeps a named room and its memory in line. What has changed in the room since it last looked is written down, and
 * whatever else differs is from another evening, and is brought into the room.
 */
export class GroupKeeper {
  readonly #dealer: Dealer;
  readonly #memory: Memory;
  #term: number | undefined;
  #settings: Settings | undefined;
  #cards: Cards = new Map();
  #deckMark = '';
  /** What the lobby's cards were last made from. */
  #restoredFrom: unknown[] = [];

  constructor(dealer: Dealer, memory: Memory) {
    this.#dealer = dealer;
    this.#memory = memory;
  }

  /** Returns what it has written, for the guests. */
  tend(): Entry[] {
    const dealer = this.#dealer;
    const { room, env } = dealer;
    if (!room.group) return [];
    const evening = room.group.evening ?? this.#beginEvening(room.group, env.secret());
    // Nothing that an earlier table lacks has been taken out.
    if (room.term !== this.#term) this.#lookAfresh();
    const written = [...this.#noteSettings(), ...this.#noteCards()];
    this.#restoreSettings();
    this.#restoreRules(evening);
    this.#restoreCards();
    this.#settings = this.#settingsNow;
    written.push(...this.#notePeople(evening));
    dealer.regulars = this.#memory.all('person');
    return written;
  }

  get #settingsNow(): Settings {
    const { group, code, rules } = this.#dealer.room;
    return { name: group?.name ?? '', code, rules };
  }

  #beginEvening(group: Group, secret: string): string {
    const evening = this.#memory.nextEvening(secret);
    this.#dealer.room.group = { ...group, evening };
    return evening;
  }

  #lookAfresh(): void {
    this.#term = this.#dealer.room.term;
    this.#settings = this.#settingsNow;
    this.#restoredFrom = [];
    this.#readCards();
    this.#memory.merge([...this.#cards.values()]);
  }

  #noteSettings(): Entry[] {
    const memory = this.#memory;
    const { name, code, rules } = this.#settingsNow;
    const changed = changedFields(this.#settings, { name, code, rules });
    // The rules of a game that is being played are the group's latest.
    if (this.#dealer.game)
      Object.assign(changed, changedFields({ rules: memory.find('rules')?.value }, { rules }));
    const settings = [
      { kind: 'name', id: '', value: name },
      { kind: 'code', id: '', value: code },
      { kind: 'rules', id: '', value: rules },
    ] as const;
    return memory.write(settings.filter(({ kind }) => kind in changed || !memory.find(kind)));
  }

  #restoreSettings(): void {
    const { room } = this.#dealer;
    const [name, code] = [this.#memory.find('name'), this.#memory.find('code')];
    if (name && room.group && name.value !== room.group.name)
      room.group = { ...room.group, name: name.value };
    // A new code is not shown to somebody whose removal the host has yet to settle.
    if (code && !room.members.some(({ key }) => room.reported.includes(key))) room.code = code.value;
  }

  /** What was chosen on an evening without them must not shut out those of the group who have release 1. */
  #restoreRules(evening: string): void {
    const { room, game } = this.#dealer;
    const rules = this.#memory.find('rules');
    if (!rules || game) return;
    const awaitsRelease1 = this.#memory
      .all('person')
      .some(({ id, release1 }) => release1 && !room.bans.includes(id));
    const hasToFit = hasRelease1(room) || (awaitsRelease1 && rules.rank < startOf(evening));
    room.rules = hasToFit ? fitForRelease1(rules.value) : rules.value;
  }

  #noteCards(): Entry[] {
    const before = this.#cards;
    if (this.#deckMark === deckMarkOf(this.#dealer)) return [];
    this.#readCards();
    const isNew = ({ id, face }: EntryOf<'card'>): boolean =>
      'face' in changedFields(before.get(id), { face });
    const gone = [...before.keys()].filter((id) => !this.#cards.has(id));
    return this.#memory.write([
      ...[...this.#cards.values()].filter(isNew),
      ...gone.map((id) => ({ kind: 'card' as const, id })),
    ]);
  }

  #restoreCards(): void {
    const dealer = this.#dealer;
    const sources = [this.#memory.entries, dealer.room.members];
    if (dealer.game) this.#restoredFrom = [];
    if (dealer.game || sources.every((source, at) => source === this.#restoredFrom[at])) return;
    this.#restoredFrom = sources;
    restoreCards(dealer, this.#memory.all('card'));
    this.#readCards();
  }

  #readCards(): void {
    const dealer = this.#dealer;
    this.#cards = new Map(cardEntries(dealer.room, cardsInPlay(dealer)).map((card) => [card.id, card]));
    this.#deckMark = deckMarkOf(dealer);
  }

  #notePeople(evening: string): Entry[] {
    const { members, code } = this.#dealer.room;
    const memory = this.#memory;
    return members.flatMap(({ key, name, avatar, status, release1 }) => {
      const person = { kind: 'person' as const, id: key, name, avatar, code, evening, release1 };
      const known = memory.find('person', key);
      if (status !== 'here') return known ? [] : memory.merge([{ ...person, rank: 0 }]);
      return Object.keys(changedFields(known, person)).length > 0 ? memory.write([person]) : [];
    });
  }
}

function fitForRelease1(rules: Rules): Rules {
  const unfit = RULE_NAMES.filter((name) => !suitsRelease1({ ...BASIC, [name]: rules[name] }));
  return { ...rules, ...Object.fromEntries(unfit.map((name) => [name, BASIC[name]])) };
}

/** Changes whenever the room's own cards may have. */
function deckMarkOf({ room, game }: Dealer): string {
  return String([room.decks.find(isRoomDeck)?.hash, game?.answers.struck, game?.prompts.struck]);
}
