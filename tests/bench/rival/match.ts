import { createRequire } from 'node:module';
import { range } from '../../support/table.ts';
import { GAME } from '../same-game.ts';
import { rivalGame } from './game.ts';

// Outside production it checks every state for being serializable, which would slow it unfairly.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Master } = require('boardgame.io/master');
const { getFilterPlayerView, ProcessGameConfig } = require('boardgame.io/internal');
const { Local } = require('boardgame.io/multiplayer');

const ID = 'match';
const PLAYERS = range(GAME.players).map(String);

/** The game on boardgame.io's own Master. `sent` hears each message as its transports would write it. */
export class RivalMatch {
  moves = 0;

  static async begin(deltaState, sent = () => {}) {
    const game = ProcessGameConfig({ ...rivalGame, deltaState });
    const filter = getFilterPlayerView(game);
    const send = ({ playerID, ...data }) => sent(playerID, JSON.stringify(filter(playerID, data)));
    const sendAll = (data) => {
      for (const playerID of PLAYERS) send({ playerID, ...data });
    };
    // Its in-memory store is not exported, but its local transport makes one.
    const store = Local()({ game, gameKey: game }).master.storageAPI;
    const match = Object.assign(new RivalMatch(), {
      store,
      master: new Master(game, store, { send, sendAll }),
    });
    await match.sync('0');
    return match;
  }

  get state() {
    return this.store.fetch(ID, { state: true }).state;
  }

  sync(playerID) {
    return this.master.onSync(ID, playerID, undefined, GAME.players);
  }

  async playRound() {
    const judge = this.state.ctx.currentPlayer;
    for (const player of PLAYERS) {
      if (player !== judge) await this.#move(player, 'play', this.state.G.hands[player][0]);
    }
    const winner = PLAYERS[(Number(judge) + 1) % PLAYERS.length];
    const slot = this.state.G.plays.findIndex(({ player }) => player === winner);
    await this.#move(judge, 'pick', slot);
  }

  async #move(playerID, type, argument) {
    const before = this.state._stateID;
    const action = { type: 'MAKE_MOVE', payload: { type, args: [argument], playerID } };
    await this.master.onUpdate(action, before, ID, playerID);
    if (this.state._stateID === before) throw new Error(`boardgame.io refused ${type}`);
    this.moves++;
  }
}
