import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardsNeeded, clashIn } from '../../lib/game/rules.ts';
import { nextDeadline } from '../../lib/game/settle.ts';
import { unskipRefusal } from '../../lib/game/skipping.ts';
import { anyRuleChange, anyRules, chanceFrom, dueMove } from '../support/chance.ts';
import { census, range, stockOf, Table } from '../support/table.ts';

const MISCHIEF_STEPS = 150;
const MOST_STEPS = 20_000;
const WATCHER = 99;

/** Anything that a seat or the room might do, legal or not. */
function mischief(table, chance) {
  const { id, bot } = chance.pick(table.game.seats);
  const card = chance.pick([...table.hand(id), ...table.view(id).played.map((face) => face.card), 0]);
  const slot = chance.between(0, 4);
  const present = table.game.seats.filter(({ presence }) => presence === 'present').map((seat) => seat.id);
  chance.pick([
    () => table.tell('absent', id),
    () => table.tell('arrive', id, { bot, saw: chance.pick(table.remembered)?.[id] }),
    () => table.game.seats.length > 4 && id > 3 && remove(table, id),
    () => table.removed && table.tell('reinstate', table.removed.id, table.removed),
    () => {
      const skipped = chance.pick(table.game.round.skipped ?? []);
      if (!unskipRefusal(table.view(null), skipped)) table.tell('unskip', skipped);
    },
    () => table.attempt(table.judge, 'anotherPrompt'),
    () => table.attempt(id, { type: 'swapCard', card }),
    () => table.attempt(chance.pick([id, WATCHER]), { type: chance.pick(['guess', 'favour']), slot }),
    () => changeGame(table, chance, id),
    () => table.awaited.includes(id) && table.tell('skip', id),
    () => table.wait(chance.between(0, 50_000)),
    () => table.attempt(id, { type: chance.pick(['play', 'takeBack', 'write']), card, text: 'Word' }),
    () => table.attempt(id, { type: chance.pick(['turn', 'pick', 'vote', 'linger']), slot }),
    () =>
      table.attempt(id, chance.pick(['swapHand', 'goOn', 'pause', 'resume', 'resume', 'next', 'playAgain'])),
    () => strikeOne(table, chance, card),
    () => table.attempt(id, { type: 'hold', held: chance.odds(0.5) }),
    () => {
      table.remembered.push({ [id]: table.view(id) });
      table.rebuild(present.filter((other) => other !== id || chance.odds(0.3)));
    },
  ])();
}

function remove(table, id) {
  table.removed = table.game.seats.find((seat) => seat.id === id);
  table.tell('remove', id);
}

/** What a host may do in mid-game. */
function changeGame(table, chance, seat) {
  const { wanted, match, seats } = table.game;
  const rules = anyRuleChange(chance);
  const lacksCards = cardsNeeded({ ...wanted, ...rules }, seats.length).answers > table.size.answers;
  chance.pick([
    () => clashIn({ ...wanted, ...rules }) || lacksCards || table.change(rules),
    () => table.change({ wild: !wanted.wild }),
    () => table.tell('addMinutes'),
    () => table.tell('fixJudge', chance.pick([seat, undefined])),
    () => table.phase === 'over' && table.tell('keepPlaying', undefined, { goal: match.goal + 2 }),
    () => {
      // As many cards come as are dropped.
      const drops = chance.between(0, 9);
      table.size = { answers: table.size.answers + drops, prompts: table.size.prompts + drops };
      table.restock(table.size.answers, table.size.prompts, (card) => card < drops);
    },
  ])();
}

function strikeOne(table, chance, held) {
  const side = chance.pick(['answers', 'prompts']);
  const card = side === 'answers' ? held : chance.pick([...table.game.round.prompts, chance.between(0, 3)]);
  if (card >= 0) table.tell('strike', undefined, { side, card });
}

/** Makes a move that is due, or waits for the deadline. Having neither is a stall. */
function proceed(table, chance) {
  const seat = chance.pick(table.awaited) ?? table.judge;
  const move = dueMove(table.view(seat), seat, chance);
  const deadline = nextDeadline(table.game);
  if (deadline !== null && deadline <= table.game.time) throw new Error(`Overdue in ${table.phase}`);
  if (move) table.act(seat, move);
  else if (deadline !== null) table.wait(deadline - table.game.time);
  else if (!table.view(null).stop && table.phase !== 'over') throw new Error(`Stalled in ${table.phase}`);
}

function playThrough(seed, seats, afterEachStep) {
  const chance = chanceFrom(seed);
  const rules = anyRules(chance);
  const needed = cardsNeeded(rules, seats);
  const spare = chance.pick([0, 1, 30]);
  const bots = [4, 5, 6].filter(() => chance.odds(0.3));
  const [answers, prompts] = [needed.answers + spare, needed.prompts + spare];
  const few = (cards) => [range(cards).filter(() => chance.odds(0.2))];
  const stock = { ...stockOf(answers, prompts), ours: { answers: few(answers), prompts: few(prompts) } };
  const table = new Table({ seats, bots, rules, stock, seed: `${seed}` });
  table.size = { answers, prompts };
  // What those who missed a change of host last saw.
  table.remembered = [];
  const check = afterEachStep(table);
  for (let step = 0; step < MISCHIEF_STEPS; step++) {
    (chance.odds(0.45) ? mischief : proceed)(table, chance);
    check();
  }
  for (const { id, bot, presence } of table.game.seats)
    if (presence === 'absent') table.tell('arrive', id, { bot });
  table.attempt(1, 'resume');
  for (let step = 0; step < MOST_STEPS && table.phase !== 'over'; step++) {
    proceed(table, chance);
    if (step < MISCHIEF_STEPS) check();
  }
  check();
  return table;
}

function forAnyGame(property) {
  const games = fc.property(fc.nat(), fc.integer({ min: 4, max: 20 }), property);
  fc.assert(games, { seed: 2026, numRuns: 80 });
}

describe('in whole games of 4 to 20 seats, with any rules, on decks that barely suffice', () => {
  it('every card is in exactly one place, and the game ends', () => {
    forAnyGame((seed, seats) => {
      const { phase } = playThrough(seed, seats, (table) => () => {
        for (const [side, cards] of Object.entries(census(table.game))) {
          const blanks = cards.filter((card) => card < 0);
          expect(String(cards.slice(blanks.length))).toBe(String(range(table.size[side])));
          // Blanks come and go with their rule.
          if (table.game.rules.wild)
            expect(String(blanks)).toBe(String(range(blanks.length, -blanks.length)));
          else expect(new Set(blanks).size).toBe(blanks.length);
        }
      });
      expect(phase).toBe('over');
    });
  });

  it('a card that is struck or dropped is never drawn again', () => {
    forAnyGame((seed, seats) => {
      playThrough(seed, seats, (table) => () => {
        const { answers, prompts } = table.game;
        for (const { stack, struck, dropped } of [answers, prompts])
          expect(stack.filter((card) => struck.includes(card) || dropped.has(card))).toEqual([]);
      });
    });
  });

  it('no step changes the state that it was given', () => {
    forAnyGame((seed, seats) => {
      playThrough(seed, seats, (table) => {
        let [game, text] = [table.game, JSON.stringify(table.game)];
        return () => {
          expect(JSON.stringify(game)).toBe(text);
          [game, text] = [table.game, JSON.stringify(table.game)];
        };
      });
    });
  });

  it("a view is the same whatever the others' hands and guesses, the piles, the face-down cards and their players are", () => {
    forAnyGame((seed, seats) => {
      const chance = chanceFrom(seed + 1);
      playThrough(seed, seats, (table) => () => {
        const viewer = chance.pick([null, ...table.game.seats.map(({ id }) => id)]);
        const real = table.game;
        const seen = JSON.stringify(table.view(viewer));
        table.game = withOtherSecrets(real, viewer);
        expect(JSON.stringify(table.view(viewer))).toBe(seen);
        table.game = real;
      });
    });
  });
});

/** The same game as far as `viewer` may know. */
function withOtherSecrets(game, viewer) {
  const other = structuredClone(game);
  const { stage, round } = other;
  const disguise = (card) => card + 5000;
  const isMine = ({ seat }) => viewer !== null && seat === viewer;
  other.random = { seed: 'other', blocks: 9 };
  other.answers = { ...game.answers, stack: [1], discards: [] };
  other.prompts = { ...game.prompts, stack: [], discards: [2] };
  other.ours = [1];
  other.favourites = { [WATCHER]: 1 };
  for (const seat of other.seats.filter(({ id }) => id !== viewer)) {
    Object.assign(seat, {
      hand: seat.hand.map(disguise),
      swappedCard: !seat.swappedCard,
      reads: { 1: [9, 9] },
    });
    other.guesses[seat.id] = 1;
  }
  for (const play of [...(stage.plays ?? []), ...(stage.table ?? [])]) {
    if (!isMine(play) && !play.faceUp) Object.assign(play, { card: disguise(play.card), text: 'other' });
  }
  if (stage.phase === 'judging' && stage.table.every(({ faceUp }) => !faceUp)) stage.table.reverse();
  if (stage.table && stage.phase !== 'voting') {
    const secret = stage.table.filter((laid, slot) => !isMine(laid) && !stage.picks?.includes(slot));
    const players = secret.map(({ seat }) => seat);
    for (const laid of secret) laid.seat = players.pop();
  }
  for (const vote of stage.votes ?? []) if (!isMine(vote)) vote.slot = 0;
  if (viewer !== round.judge && stage.options)
    stage.options = stage.options.map((cards) => cards.map(disguise));
  const judgeKnows =
    stage.phase === 'writing' || game.rules.judgesChoice || round.prompts.some((card) => card < 0);
  if (['countdown', 'writing'].includes(stage.phase) && !(viewer === round.judge && judgeKnows)) {
    for (const card of round.prompts) other.written[card] = 'other';
    round.prompts = round.prompts.map(disguise);
  }
  return other;
}
