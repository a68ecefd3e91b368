import { seatOf } from '../../../lib/game/seats.ts';
import { LoadedDecks } from '../../../lib/room/decks/loaded-decks.ts';
import { carryOut } from '../../../lib/room/host/carry-out.ts';
import { Dealer } from '../../../lib/room/host/dealer.ts';
import { Publisher } from '../../../lib/room/host/publisher.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { World } from '../../support/world.ts';
import { atLeast, median, noted } from '../figures.ts';
import { RivalMatch } from '../rival/match.ts';
import { DECK, GAME, RULES, winningSlot } from '../same-game.ts';

const GAMES = { warming: 10, timed: 21 };

export async function measure() {
  const [host] = (await World.lobby(GAME.players, { rules: RULES, deck: DECK })).browsers;
  const engines = [() => RivalMatch.begin(false), () => RivalMatch.begin(true), () => new OurMatch(host)];
  const rates = engines.map(() => []);
  // Turn about, so that whatever else the machine is doing falls on all alike.
  for (let game = 0; game < GAMES.warming + GAMES.timed; game++) {
    for (const [index, begin] of engines.entries()) rates[index].push(await movesPerSecond(await begin()));
  }
  const [whole, delta, ours] = rates.map((all) => median(all.slice(GAMES.warming)));
  return [
    noted('boardgame.io: moves a second, deltaState off', whole),
    noted('boardgame.io: moves a second, deltaState on', delta),
    atLeast('Moves a second, with all 8 views serialized', ours, 3 * Math.max(whole, delta)),
  ];
}

async function movesPerSecond(match) {
  const start = performance.now();
  for (let round = 0; round < GAME.rounds; round++) await match.playRound();
  return (1_000 * match.moves) / (performance.now() - start);
}

/** What a host does between hearing a request and handing each member's update to its link. */
class OurMatch {
  moves = 0;
  #publisher = new Publisher();
  #dealer;

  constructor(host) {
    const decks = new LoadedDecks();
    decks.put(DECK, host.room.decks[0].source);
    this.#dealer = new Dealer(structuredClone(host.room), decks, { ...host.environment(), clock: Date });
    this.#move(host.id, { type: 'start' });
    this.moves = 0;
  }

  playRound() {
    const dealer = this.#dealer;
    const { judge } = dealer.game.round;
    for (const { id } of dealer.room.members) {
      if (id !== judge) this.#move(id, { type: 'play', card: seatOf(dealer.game, id).hand[0] });
    }
    const slotOf = (id) => dealer.game.stage.table.findIndex(({ seat }) => seat === id);
    this.#move(judge, { type: 'pick', slot: winningSlot(dealer.game, slotOf) });
    this.#move(judge, { type: 'next' });
  }

  #move(id, request) {
    const dealer = this.#dealer;
    const refusal = carryOut(dealer, memberIn(dealer.room, id), request, dealer.game?.round.id);
    if (refusal) throw new Error(`${request.type} was refused: ${refusal}`);
    dealer.seatEveryone();
    dealer.room.rev++;
    const updateFor = this.#publisher.edition(dealer, []);
    // A member stands for its own link here.
    for (const member of dealer.room.members) JSON.stringify(updateFor(member, member));
    this.moves++;
  }
}
