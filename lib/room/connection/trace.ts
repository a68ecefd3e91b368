import type { DialFailure } from '../../link/transport.ts';
import type { Reach } from '../reach/endpoint.ts';
import type { CloseReason, FinalReason } from './close-reason.ts';
import type { ConnectionState, Transition } from './state.ts';

/**
 * What happened to a connection, for a bug report. Every field is a number or one of a fixed list of words,
 * so no name, card, code, key or address can get in.
 */
export type TraceEvent =
  | {
      of: 'connection';
      by: Transition['type'];
      is: ConnectionState['is'];
      why?: CloseReason | FinalReason | 'moved';
    }
  | { of: 'address' | 'door'; broker: Reach; relay: Reach }
  | {
      of: 'dial';
      to: 'door' | 'member' | 'pairing';
      via?: 'broker' | 'relay';
      result: DialFailure | 'answered';
    }
  | { of: 'guest'; seat?: number; is: 'admitted' | 'knocking' | 'refused' | 'lost'; why?: CloseReason };
