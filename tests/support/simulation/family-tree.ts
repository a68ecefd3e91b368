import { THE_ROOM } from '../../../lib/room/decks/room-cards.ts';
import { gamesEnded } from '../../../lib/room/lineage/lineage.ts';

/** The same from one verdict, ending or written card to the next. */
function scoresOf(view) {
  const { game, room } = view;
  const isRunning = game && game.stage.phase !== 'over';
  const won = isRunning
    ? game.seats.flatMap(({ id }, index) => game.won[index].map((card) => [id, card]))
    : [];
  return JSON.stringify([
    gamesEnded(view),
    room.tally,
    won.sort(),
    Object.entries(room.authors ?? {}).filter(([, by]) => by !== THE_ROOM),
    isRunning ? (game.debts ?? []).length : 0,
  ]);
}

const verdictIn = ({ game }) => game?.stage.wins && `${game.round.id} ${game.stage.phase}`;
const pointsIn = ({ game }) => game?.won.flat().length ?? 0;

/** Which scores led to which, as seen on the hosts' screens. It owes nothing to the lineage that the room keeps. */
export class FamilyTree {
  /** For each set of scores, those that it came from, once for each time that a host got there. */
  #parents = new Map();
  #farewells = new Set();

  note(before, after) {
    const [from, to] = [before, after].map(scoresOf);
    const isNewVerdict = verdictIn(after) && verdictIn(after) !== verdictIn(before);
    // A round can be decided with no point won, and a point can find its owner after the game has ended.
    const isLatePoint = pointsIn(after) > pointsIn(before);
    if (from !== to || isNewVerdict || isLatePoint)
      this.#parents.set(to, [...(this.#parents.get(to) ?? []), from]);
  }

  /** A host's leaving can decide a round, which only its guests see. It counts once, however many they are. */
  noteFarewell(before, after) {
    const reign = `${after.room.term} ${after.room.host}`;
    if (!this.#farewells.has(reign)) this.note(before, after);
    this.#farewells.add(reign);
  }

  /** Whether the one only led to the other. Scores that two hosts have reached show that both sides have played. */
  isJustEarlier(earlier, later) {
    const scores = scoresOf(earlier);
    const ancestors = new Set([scoresOf(later)]);
    for (const known of ancestors) for (const parent of this.#parents.get(known) ?? []) ancestors.add(parent);
    const times = this.#parents.get(scores)?.length ?? 0;
    return ancestors.has(scores) && times <= (scores === FIRST ? 0 : 1);
  }
}

const FIRST = scoresOf({ game: null, room: { tally: {}, last: { match: 0 } } });
