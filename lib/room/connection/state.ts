import type { HostLink } from '../guest/host-link.ts';
import type { HostSearch } from '../guest/host-search.ts';
import type { Takeover } from '../host/takeover.ts';
import type { EndpointState } from '../reach/endpoints.ts';
import type { CloseReason, FinalReason } from './close-reason.ts';

// docs/building/architecture.md draws these states, and a test holds the drawing to `transition`.

/** `searching`: hosts get time to answer. `electing`: heirs are backed too. `undecided`: none has won, so the person is told. */
interface Searching {
  is: 'searching' | 'electing' | 'undecided';
  search: HostSearch;
}

/** `joining`: the host has yet to answer. `knocking`: a person there has to let this one in. */
interface Linked {
  is: 'joining' | 'knocking' | 'connected';
  link: HostLink;
  /** The other end of the link, when this member is the host. */
  hosting: Takeover | null;
  /** While knocking: the host is being asked about the table that this member has brought. */
  withTable?: boolean;
}

/** Where one member stands with its room. `endpoint` is its own id at the broker and the relay, which comes and goes in any state. */
export type ConnectionState = { endpoint: EndpointState } & (
  | { is: 'idle' }
  | Searching
  | Linked
  | { is: 'ended'; why: FinalReason }
);

export type Transition =
  | { type: 'search'; search: HostSearch }
  | { type: 'elect' }
  | { type: 'stall' }
  | { type: 'join'; link: HostLink }
  | { type: 'host'; link: HostLink; hosting: Takeover }
  | { type: 'knock'; withTable?: boolean }
  | { type: 'admit' }
  /** `moved`: the host said where to go next. */
  | { type: 'lose'; why: CloseReason | 'moved' }
  | { type: 'end'; why: FinalReason }
  | { type: 'register'; endpoint: EndpointState };

export function isSearching(state: ConnectionState): state is ConnectionState & Searching {
  return 'search' in state;
}

export function isLinked(state: ConnectionState): state is ConnectionState & Linked {
  return 'link' in state;
}

/** The next state, or nothing if this cannot happen in the present one. */
export function transition(state: ConnectionState, step: Transition): ConnectionState | undefined {
  const { endpoint } = state;
  if (state.is === 'ended') return undefined;
  switch (step.type) {
    case 'search':
      return state.is === 'idle' ? { is: 'searching', search: step.search, endpoint } : undefined;
    case 'elect':
      return state.is === 'searching' ? { ...state, is: 'electing' } : undefined;
    case 'stall':
      return state.is === 'electing' ? { ...state, is: 'undecided' } : undefined;
    case 'join':
      return isSearching(state) ? { is: 'joining', link: step.link, hosting: null, endpoint } : undefined;
    case 'host':
      return isLinked(state)
        ? undefined
        : { is: 'joining', link: step.link, hosting: step.hosting, endpoint };
    case 'knock':
      return state.is === 'joining' || state.is === 'knocking'
        ? { ...state, is: 'knocking', withTable: step.withTable }
        : undefined;
    case 'admit':
      return state.is === 'joining' || state.is === 'knocking' ? { ...state, is: 'connected' } : undefined;
    case 'lose':
      return isLinked(state) ? { is: 'idle', endpoint } : undefined;
    case 'end':
      return { is: 'ended', why: step.why, endpoint };
    case 'register':
      return { ...state, endpoint: step.endpoint };
  }
}
