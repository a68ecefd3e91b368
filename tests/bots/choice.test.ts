import { describe, expect, it } from 'vitest';
import { aptness, chooseMove } from '../../lib/bots/choice.ts';
import { paceOf } from '../../lib/bots/pace.ts';
import { tasteFrom } from '../../lib/bots/taste.ts';
import { libraryOf } from '../../lib/decks/library.ts';
import { PRESETS } from '../../lib/game/rules.ts';
import words from '../../public/common-words.json';
import pairs from '../fixtures/fitting-pairs.json';
import { anyRules, chanceFrom } from '../support/chance.ts';
import { packs, tastes } from '../support/packs.ts';
import { range, Table } from '../support/table.ts';

const library = libraryOf(Object.values(packs));
const taste = tasteFrom(tastes, words);
const idOf = (pile, title) => library[pile].findIndex((card) => card.title === title);
const DEALS_PER_PAIR = 10;

/** How often a bot plays the one fitting card among seven. The pairs were written without sight of the labels. */
function hitRate(rules, { judging = false } = {}) {
  const chance = chanceFrom(6);
  const mind = { library, taste, chance: chance.next };
  const base = new Table({ rules }).view(2);
  const [held, shown] = rules.turnovers ? ['green', 'red'] : ['red', 'green'];
  const hits = pairs.flatMap(([green, red]) =>
    range(DEALS_PER_PAIR).map(() => {
      const ids = { green: idOf('green', green), red: idOf('red', red) };
      const cards = new Set([ids[held]]);
      while (cards.size < 7) cards.add(chance.between(0, library[held].length - 1));
      const hand = [...cards].sort((a, b) => a - b);
      const stage = judging ? { phase: 'judging', table: hand.map((card) => ({ card })) } : base.stage;
      const move = chooseMove(
        { ...base, hand, stage, round: { ...base.round, judge: judging ? 2 : 1, prompts: [ids[shown]] } },
        2,
        mind,
      );
      return (judging ? hand[move.slot] : move.card) === ids[held];
    }),
  );
  const rate = hits.filter(Boolean).length / hits.length;
  // For the figures in docs/building/bots.md.
  console.info(`${(100 * rate).toFixed(1)}%`);
  return rate;
}

describe('a bot', () => {
  it('is measured on pairs that are all in the library', () => {
    expect(pairs.filter(([green, red]) => idOf('green', green) < 0 || idOf('red', red) < 0)).toEqual([]);
  });

  it.each([
    ['plays', {}, {}],
    ['picks', {}, { judging: true }],
    ['in Turnovers plays', { turnovers: true }, {}],
  ])('%s the one fitting card of seven at least four times in five, but not always', (_, rules, options) => {
    const rate = hitRate(rules, options);
    expect(rate).toBeGreaterThanOrEqual(0.8);
    expect(rate).toBeLessThan(0.98);
  });

  it('avoids that card in Crab Apples', () => {
    expect(hitRate({ opposite: true })).toBeLessThan(0.02);
  });

  it('prefers a card that answers both prompts in 2 for 1', () => {
    const view = new Table({ rules: { twoForOne: true } }).view(2);
    const [first, second] = view.round.prompts.map((id) => library.green[id]);
    const fits = (red, green) =>
      ({ both: 0.5, one: green === first ? 1 : 0, other: green === second ? 1 : 0 })[red.title];
    const score = (title) => aptness(view, { title }, { library, taste: fits });
    expect(score('both')).toBeGreaterThan(Math.max(score('one'), score('other')));
  });

  it('makes only legal moves under any rules, and writes on every blank', () => {
    let blanks = 0;
    for (const seed of range(40)) {
      const chance = chanceFrom(seed);
      const table = new Table({ seats: 5, rules: { ...anyRules(chance), wild: true }, seed: `${seed}` });
      while (table.phase !== 'over') {
        const [seat] = table.awaited;
        const move = seat && chooseMove(table.view(seat), seat, { library, taste, chance: chance.next });
        if (move) table.act(seat, move);
        else if (table.phase === 'verdict') table.next();
        else table.wait(5000);
        if (move?.card < 0) blanks += Number(move.text.length > 1);
      }
    }
    expect(blanks).toBeGreaterThan(50);
  });

  it('gives people ten seconds in a race, and hurries once only bots are left', () => {
    const table = new Table({ bots: [3, 4], rules: PRESETS.classic }).wait(3000);
    expect(paceOf(table.view(3))[0]).toBe(10_000);
    expect(paceOf(table.play(2).view(3))[1]).toBe(2_000);
  });

  it('turns cards slowly enough to read, and beats any timer', () => {
    const judging = (rules) => new Table({ rules }).closeTable().act(1, { type: 'turn', slot: 0 }).view(1);
    expect(paceOf(judging({}))[0]).toBeGreaterThan(2_000);
    expect(paceOf(judging({ judgeSeconds: 2 }))[1]).toBeLessThan(2_000);
  });
});
