import { same } from '../../lib/core/json.ts';
import type { Refusal } from '../../lib/room/refusal.ts';
import type { Request } from '../../lib/room/request.ts';
import { send, snapshot } from './client.ts';

const answerWanted = new Map<Request['type'], (refusal: Refusal | undefined) => void>();

export function ask(request: Request): void {
  send({ type: 'ask', request, round: snapshot.value.view?.game?.round.id ?? 0 });
}

/** Whether it has been made, and the host has yet to answer. Given only a type, any request of that kind counts. */
export function isPending(request: Request | Request['type']): boolean {
  return snapshot.value.pending.some((made) => made.type === request || same(made, request));
}

/** Resolves once the host has answered, with its refusal if there was one. */
export function askAndWait(request: Request): Promise<Refusal | undefined> {
  ask(request);
  return answerTo(request.type);
}

/** The same, for a request that the client makes on this view's behalf. */
export function answerTo(type: Request['type']): Promise<Refusal | undefined> {
  return new Promise((resolve) => answerWanted.set(type, resolve));
}

export function takeAnswer(type: Request['type'], refusal?: Refusal): void {
  answerWanted.get(type)?.(refusal);
  answerWanted.delete(type);
}
