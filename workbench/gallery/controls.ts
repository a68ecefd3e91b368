import { signal } from '@preact/signals';

const USUAL = {
  /** The id of the state that is shown alone. */
  state: '',
  group: '',
  filter: '',
  width: '360',
  height: '600',
  zoom: '75',
  theme: 'light',
  lang: 'en',
};

export type Controls = typeof USUAL;

const fromAddress = (): Controls => ({
  ...USUAL,
  ...Object.fromEntries(new URLSearchParams(location.search)),
});

/** The address holds them all, so any view of the gallery can be reloaded or sent on. */
export const controls = signal(fromAddress());

export function addressWith(changes: Partial<Controls>): string {
  const usual: Record<string, string> = USUAL;
  const unusual = Object.entries({ ...controls.value, ...changes }).filter(
    ([name, value]) => value !== usual[name],
  );
  return `?${new URLSearchParams(unusual)}`.replaceAll('%2F', '/');
}

export function adjust(changes: Partial<Controls>): void {
  history.replaceState(null, '', addressWith(changes));
  controls.value = fromAddress();
}
