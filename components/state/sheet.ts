import { type ReadonlySignal, signal } from '@preact/signals';
import type { Servers } from '../../lib/link/servers.ts';
import type { Request } from '../../lib/room/request.ts';
import type { MemberId } from '../../lib/room/view.ts';
import type { Phrase } from '../../lib/text/language.ts';

/** A sheet is asked for by name, so that sheets can open each other without importing each other. */
export type WantedSheet =
  | { name: 'menu' | 'invite' | 'profile' | 'house-rules' | 'decks' | 'writing' | 'strike' | 'history' }
  | { name: 'help' | 'settings' | 'check' | 'pairing' | 'page-guide' | 'group' | 'naming' }
  | { name: 'player'; id: MemberId }
  /** `from` is opened again afterwards, whatever the answer. */
  | { name: 'confirm'; title: Phrase; question: Phrase; act(): void; request?: Request; from?: WantedSheet }
  | { name: 'copy-by-hand'; title: Phrase; words: Phrase }
  | { name: 'other-servers'; named: Servers; agree(): void };

const current = signal<WantedSheet | null>(null);

export const wantedSheet: ReadonlySignal<WantedSheet | null> = current;

/** One sheet at a time: it takes the place of the last. */
export function openSheet(sheet: WantedSheet): void {
  current.value = sheet;
}

export function closeSheet(): void {
  current.value = null;
}

/** For the few things that cannot be undone. */
export function confirmThen(title: Phrase, question: Phrase, act: () => void): void {
  openSheet({ name: 'confirm', title, question, act });
}
