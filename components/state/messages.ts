import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Bulletin, readingMs } from '../../lib/client/bulletin.ts';
import type { Line } from '../../lib/client/lines.ts';
import { systemClock } from '../../lib/core/clock.ts';
import type { Phrase } from '../../lib/text/language.ts';
import { isInRoom } from './client.ts';

const shown = signal<Phrase[]>([]);
const ownNews = signal<Phrase[]>([]);
const sharedNews = signal<Phrase[]>([]);
const spoken = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

const showIn = (place: Signal<Phrase[]>) => (lines: Phrase[]) => {
  place.value = lines;
};
const bulletins = [
  new Bulletin(systemClock, 'own', showIn(ownNews)),
  new Bulletin(systemClock, 'shared', showIn(sharedNews)),
];
const inWords = (lines: Phrase[]): string => lines.map((words) => words()).join(' ');

/** A toast and the room's news stand side by side, so that neither cuts the other short. The news stays in the room. */
export const toastWords: ReadonlySignal<string> = computed(() =>
  inWords([...shown.value, ...(isInRoom.value ? ownNews.value : [])]),
);
/** For the big table: only what everybody may read. */
export const sharedWords: ReadonlySignal<string> = computed(() => inWords(sharedNews.value));
/** The latest happenings at the table, for screen readers. */
export const announcement: ReadonlySignal<string> = spoken;

/** Shows a line for as long as it takes to read. */
export function toast(words: Phrase): void {
  clearTimeout(timer);
  shown.value = [words];
  timer = setTimeout(() => {
    shown.value = [];
  }, readingMs(words()));
}

export function hasToast(): boolean {
  return shown.peek().length > 0;
}

export function postNews(lines: Line[]): void {
  for (const bulletin of bulletins) bulletin.post(lines);
}

/** What was said of one room is not left for a screen reader to find in the next. */
export function forgetAnnouncement(): void {
  spoken.value = '';
}

/** Not a `Phrase`: a change of language would make a screen reader say it again. */
export function announce(words: string): void {
  if (words) spoken.value = words;
}
