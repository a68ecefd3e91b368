import type { FinalReason } from './close-reason.ts';
import { type ConnectionState, isLinked, isSearching } from './state.ts';

/** `cut-off`: others still hear the host. `stranded`: nobody has a majority, so the person must choose. */
export type Trouble = 'searching' | 'cut-off' | 'stranded' | 'broker-down' | 'unpaired';

/**
 * How far a newcomer has got: to a server, which may be slow or unreachable; to the room's doors; to finding nobody
 * there yet, or nobody at the relay with no broker to try, or a host that no path opens to; or to the host. It goes on trying in all of them.
 */
export type JoiningStage =
  'calling' | 'slow' | 'unreachable' | 'looking' | 'waiting' | 'at-relay' | 'blocked' | 'entering';

/** As much of the connection as a screen needs. */
export type ConnectionStatus =
  | { is: 'joining'; stage: JoiningStage }
  | { is: 'connected' }
  | { is: 'knocking'; withTable?: boolean }
  /** `isBlocked`: a host has answered, and no path to it opens. */
  | { is: 'seeking'; trouble: Trouble; canHost: boolean; isBlocked?: true }
  | { is: 'ended'; why: FinalReason };

/** Somebody who has been in the room is `seeking` it, where a newcomer is `joining`. */
export function statusOf(
  state: ConnectionState,
  me: { hasBeenIn: boolean; hasDecks: boolean },
): ConnectionStatus {
  if (state.is === 'ended') return { is: 'ended', why: state.why };
  if (state.is === 'connected') return { is: state.is };
  if (state.is === 'knocking') return { is: state.is, withTable: state.withTable };
  if (!me.hasBeenIn) return { is: 'joining', stage: stageOf(state) };
  const canHost = isSearching(state) ? state.search.mayTakeOver : me.hasDecks;
  const isBlocked = isSearching(state) && state.search.finding === 'blocked';
  return { is: 'seeking', trouble: troubleIn(state), canHost, ...(isBlocked && { isBlocked }) };
}

function stageOf(state: ConnectionState): JoiningStage {
  if (isLinked(state)) return 'entering';
  if (state.endpoint.is === 'opening') return 'calling';
  if (state.endpoint.is === 'slow') return 'slow';
  if (state.endpoint.is === 'down') return 'unreachable';
  const finding = isSearching(state) ? state.search.finding : undefined;
  return finding === 'waiting' && state.endpoint.broker !== 'open' ? 'at-relay' : (finding ?? 'looking');
}

function troubleIn(state: ConnectionState): Trouble {
  if (isSearching(state) && state.endpoint.is === 'none') return 'unpaired';
  if (state.is !== 'undecided') return 'searching';
  if (state.search.othersHearHost) return 'cut-off';
  return state.endpoint.is === 'open' ? 'stranded' : 'broker-down';
}
