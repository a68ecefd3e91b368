import { signal } from '@preact/signals';
import type { Snapshot } from '../../lib/client/snapshot.ts';
import { same } from '../../lib/core/json.ts';
import type { Refusal } from '../../lib/room/refusal.ts';
import type { Request } from '../../lib/room/request.ts';
import { send, snapshot } from './client.ts';

const answerWanted = new Map<Request['type'], (refusal: Refusal | undefined) => void>();
/** The client's word of it comes a frame too late for the tap. This stands in until the next snapshot, or the answer. */
const justAsked = signal<{ request: Request; during: Snapshot } | undefined>(undefined);

export function ask(request: Request): void {
  justAsked.value = { request, during: snapshot.peek() };
  send({ type: 'ask', request, round: snapshot.value.view?.game?.round.id ?? 0 });
}

/** Whether it has been made, and the host has yet to answer. Given only a type, any request of that kind counts. */
export function isPending(request: Request | Request['type']): boolean {
  const { request: latest, during } = justAsked.value ?? {};
  const { pending } = snapshot.value;
  return (latest && during === snapshot.value ? [...pending, latest] : pending).some(
    (made) => made.type === request || same(made, request),
  );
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
  if (justAsked.peek()?.request.type === type) justAsked.value = undefined;
  answerWanted.get(type)?.(refusal);
  answerWanted.delete(type);
}
