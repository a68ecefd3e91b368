import { range } from '../../support/table.ts';
import { GAME } from '../same-game.ts';

// Written to do well: cards are numbers, undo is off, and the pick also deals the next round, which saves a move.

function draw(G, random) {
  if (G.red.length === 0) G.red = random.Shuffle(G.discards.splice(0));
  return G.red.pop();
}

function play({ G, playerID, random }, card) {
  if (!G.hands[playerID].includes(card)) return 'INVALID_MOVE';
  G.hands[playerID] = G.hands[playerID].filter((held) => held !== card);
  G.plays.push({ player: playerID, card });
  if (G.plays.length === GAME.players - 1) G.plays = random.Shuffle(G.plays);
}

function pick({ G, events, random }, slot) {
  if (G.plays.length < GAME.players - 1 || !G.plays[slot]) return 'INVALID_MOVE';
  G.verdict = G.plays[slot];
  G.won[G.verdict.player].push(G.prompt);
  for (const { player, card } of G.plays.splice(0)) {
    G.discards.push(card);
    G.hands[player].push(draw(G, random));
  }
  G.prompt = G.green.pop();
  events.endTurn();
}

export const rivalGame = {
  name: 'windfall',
  seed: 'bench',
  disableUndo: true,
  setup({ random }) {
    const [red, green] = [GAME.red, GAME.green].map((count) => random.Shuffle(range(count)));
    const hands = range(GAME.players).map(() => red.splice(0, GAME.hand));
    const won = hands.map(() => []);
    return { prompt: green.pop(), red, green, discards: [], hands, won, plays: [], verdict: null };
  },
  // Who has played is in ctx.activePlayers already.
  playerView: ({ G, playerID }) => ({
    prompt: G.prompt,
    won: G.won,
    verdict: G.verdict,
    hand: G.hands[playerID],
    table: G.plays.length === GAME.players - 1 ? G.plays.map(({ card }) => card) : [],
  }),
  moves: { pick: { move: pick, client: false } },
  turn: {
    activePlayers: { others: 'playing', minMoves: 1, maxMoves: 1 },
    stages: { playing: { moves: { play: { move: play, client: false, redact: true } } } },
  },
};
