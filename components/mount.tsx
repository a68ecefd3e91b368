import './theme.css';
import { type ComponentType, render } from 'preact';
import type { ViewPlatform } from '../lib/platform/platform.ts';
import * as text from '../lib/text/index.ts';
import { App } from './app.tsx';
import { startView } from './state.ts';

const PAGES: Record<string, () => Promise<ComponentType>> = {
  decks: async () => (await import('./decks/editor.tsx')).Editor,
  table: async () => (await import('./pages/big-table.tsx')).BigTable,
  welcome: async () => (await import('./pages/welcome.tsx')).Welcome,
};

/** Draws the game, or another of the pages, in this document. */
export async function mount(platform: ViewPlatform, page?: string | null): Promise<void> {
  document.documentElement.lang = text.cues.language;
  const load = page && Object.hasOwn(PAGES, page) ? PAGES[page] : undefined;
  const [Page = App] = await Promise.all([load?.(), startView(platform)]);
  render(<Page />, document.body);
}
