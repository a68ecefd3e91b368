import { BASIC, COURTESIES, clashIn, SWITCHES } from '../../lib/game/rules.ts';

/** A small seeded generator (xorshift), for tests only. */
export function chanceFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  for (let warm = 0; warm < 8; warm++) next();
  return {
    next,
    odds: (share) => next() < share,
    between: (least, most) => least + Math.floor(next() * (most - least + 1)),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

/** Any mix of rules that the lobby would accept, for a game that ends. */
export function anyRules(chance) {
  const rules = {
    ...BASIC,
    ...Object.fromEntries(SWITCHES.map((name) => [name, name !== 'endless' && chance.odds(0.3)])),
    handSize: chance.between(3, 10),
    goal: chance.between(0, 4),
    timeBoxMinutes: chance.pick([0, 0, 2]),
    playSeconds: chance.pick([0, 0, 30]),
    judgeSeconds: chance.pick([0, 0, 30]),
  };
  return clashIn(rules) ? anyRules(chance) : rules;
}

/** One rule that a host might change in mid-game. It may clash with another. */
export function anyRuleChange(chance) {
  const name = chance.pick(Object.keys(BASIC).filter((rule) => rule !== 'turnovers'));
  const odds = COURTESIES.includes(name) ? 0.7 : 0.5;
  return { [name]: typeof BASIC[name] === 'boolean' ? chance.odds(odds) : anyRules(chance)[name] };
}

/** A move that the view says is due from this seat, if one is. */
export function dueMove(view, seat, chance) {
  const { stage, hand, offer, played } = view;
  if (view.stop) return undefined;
  if (stage.phase === 'verdict') return { type: 'next' };
  if (!view.awaited.includes(seat)) return undefined;
  const slots = (stage.table ?? []).flatMap((shown, slot) =>
    played.some(({ card }) => card === shown?.card) ? [] : slot,
  );
  switch (stage.phase) {
    case 'choosing':
      return { type: 'choose', option: chance.between(0, 1) };
    case 'writing':
      return { type: 'write', card: offer[0].find(({ card, text }) => card < 0 && !text).card, text: 'Odd' };
    case 'playing':
      return { type: 'play', card: chance.pick(hand), text: `Blank ${chance.between(0, 1e6)}` };
    case 'judging':
      if (!stage.table.includes(null)) return { type: 'pick', slot: chance.pick(slots) };
      return chance.odds(0.5) ? { type: 'turnAll' } : { type: 'turn', slot: stage.table.indexOf(null) };
    case 'voting':
      return { type: 'vote', slot: chance.pick(slots) };
  }
}
