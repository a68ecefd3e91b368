import './toast.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SHORTEST_MS = 2_500;
const MS_PER_CHARACTER = 50;

const message = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(words: string): void {
  if (!words) return;
  clearTimeout(timer);
  message.value = words;
  timer = setTimeout(
    () => {
      message.value = '';
    },
    SHORTEST_MS + words.length * MS_PER_CHARACTER,
  );
}

export function Toast(): JSX.Element {
  return (
    <div class="toast" aria-live="assertive">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
