import { deal } from '../../lib/game/deal.ts';
import { isOpen } from '../../lib/game/debts.ts';
import { act, change } from '../../lib/game/engine.ts';
import { rebuild } from '../../lib/game/rebuild.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { seatOf } from '../../lib/game/seats.ts';
import { viewFor } from '../../lib/game/show.ts';
import { playsIn } from '../../lib/game/state.ts';

export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

export const stockOf = (answers, prompts) => ({
  answers: [range(answers)],
  prompts: [range(prompts)],
});

/** A game with seats 1 to `seats`, which seat 1 judges first. Moves throw if refused, except through `attempt`. */
export class Table {
  now = 0;

  constructor({
    seats = 4,
    bots = [],
    rules = {},
    answers = 300,
    prompts = 100,
    seed = 'seed',
    ...rest
  } = {}) {
    this.stock = rest.stock ?? stockOf(answers, prompts);
    this.game = deal({
      rules: { ...BASIC, ...rules },
      seats: range(seats, 1).map((id) => ({ id, bot: bots.includes(id) })),
      stock: this.stock,
      seed,
      now: 0,
      fixedJudge: rest.fixedJudge,
      firstJudge: 'firstJudge' in rest ? rest.firstJudge : 1,
    });
  }

  get stage() {
    return this.game.stage;
  }
  get phase() {
    return this.game.stage.phase;
  }
  get judge() {
    return this.game.round.judge;
  }
  get awaited() {
    return this.view(null).awaited;
  }
  get scores() {
    return this.game.seats.map(({ won }) => won.length);
  }

  view(seat) {
    return viewFor(this.game, seat);
  }

  hand(seat) {
    return this.view(seat).hand;
  }

  /** The refusal, or nothing if the move was made. */
  attempt(seat, action) {
    return this.#keep(act(this.game, seat, typeof action === 'string' ? { type: action } : action, this.now));
  }

  act(seat, action) {
    const refusal = this.attempt(seat, action);
    if (refusal) throw new Error(`Seat ${seat} was refused: ${refusal}`);
    return this;
  }

  tell(type, seat, more = {}) {
    const refusal = this.#keep(change(this.game, { type, seat, bot: false, ...more }, this.now));
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    return this;
  }

  /** The host changes these rules. */
  change(rules) {
    return this.tell('rules', undefined, { rules });
  }

  /** The host leaves the cards below these numbers in the game, but for those that are dropped. */
  restock(answers, prompts, isDropped = () => false) {
    const [kept, dropped] = [false, true].map((wanted) => ({
      answers: range(answers).filter((card) => isDropped(card) === wanted),
      prompts: range(prompts).filter((card) => isDropped(card) === wanted),
    }));
    this.stock = { answers: [kept.answers], prompts: [kept.prompts], dropped };
    return this.tell('restock', undefined, { stock: this.stock });
  }

  /** A change of host, to which only these seats come. Bots play the first card in their hands. */
  rebuild(
    present,
    claims = present
      .filter((id) => !seatOf(this.game, id).bot)
      .map((seat) => ({ seat, view: this.view(seat) })),
  ) {
    const { stock, now } = this;
    const botPlay = ({ hand: [card] }) => (card === undefined ? undefined : { card, text: 'Written' });
    this.game = rebuild({
      table: this.view(null),
      wanted: this.game.wanted,
      claims,
      present,
      botPlay,
      stock,
      seed: `anew ${now}`,
      now,
    });
    return this;
  }

  wait(ms) {
    this.now += ms;
    return this.tell('tick');
  }

  firstCard(seat) {
    return { type: 'play', card: this.hand(seat)[0], text: 'Written' };
  }

  play(...seats) {
    for (const seat of seats) this.act(seat, this.firstCard(seat));
    return this;
  }

  /** Goes through whatever comes before judging. */
  closeTable() {
    while (!('table' in this.stage)) {
      const blank = this.view(this.judge).offer[0]?.find(({ card, text }) => card < 0 && !text);
      if (this.phase === 'choosing') this.act(this.judge, { type: 'choose', option: 0 });
      else if (this.phase === 'writing')
        this.act(this.judge, { type: 'write', card: blank.card, text: 'Odd' });
      else if (this.awaited.length > 0) this.play(this.awaited[0]);
      else this.wait(1000);
    }
    return this;
  }

  slotOf(seat) {
    return this.stage.table.findIndex((laid) => laid.seat === seat);
  }

  /** Plays the round out so that this seat takes it. */
  award(seat) {
    this.closeTable().act(this.judge, 'turnAll');
    return this.act(this.judge, { type: 'pick', slot: this.slotOf(seat) });
  }

  next() {
    return this.act(this.judge, 'next');
  }

  /** Plays rounds until this seat has won `count` more. When it judges, the lowest score takes the round. */
  win(seat, count) {
    for (let won = 0; won < count; ) {
      if (this.phase === 'verdict') this.next();
      const others = this.game.seats.filter(({ id, presence }) => id !== seat && presence === 'present');
      const taker = this.judge === seat ? others.sort((a, b) => a.won.length - b.won.length)[0].id : seat;
      this.award(taker);
      if (taker === seat) won++;
    }
    return this;
  }

  #keep(result) {
    if (typeof result === 'string') return result;
    this.game = result;
    return undefined;
  }
}

/** Where every card is, as two sorted lists. */
export function census({ answers, prompts, seats, stage, round, debts }) {
  const decided = stage.phase === 'verdict' || stage.phase === 'over';
  const sorted = (...lists) => lists.flat(2).sort((a, b) => a - b);
  return {
    answers: sorted(
      answers.stack,
      answers.discards,
      seats.map(({ hand }) => hand),
      playsIn(stage).map(({ card }) => card),
    ),
    prompts: sorted(
      prompts.stack,
      prompts.discards,
      seats.map(({ won }) => won),
      decided ? [] : round.prompts,
      stage.options ?? [],
      debts.filter(isOpen).map((debt) => debt.prompts),
    ),
  };
}
