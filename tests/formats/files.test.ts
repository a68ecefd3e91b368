import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { importDeck } from '../../lib/decks/import/index.ts';
import { takeAssetsFrom } from '../../lib/platform/assets.ts';
import { loadDefaults } from '../../lib/platform/defaults.ts';
import { labelled } from '../../lib/platform/game-file.ts';
import { readInvite } from '../../lib/room/invite.ts';
import { frozen } from './frozen.ts';

describe.each(['deck.json', 'deck.csv'])('an exported %s', (name) => {
  it('imports from release 1', () => {
    const { file, json } = frozen(1);
    const deck = json('store.json')['deck/book-club'].value;
    expect(importDeck(file(name))).toMatchObject({ ok: true, deck, skipped: [] });
  });

  it('imports from release 2, with its pictures', () => {
    const { file, json } = frozen(2);
    const { format: _, version: __, ...deck } = json('deck.json');
    expect(importDeck(file(name))).toMatchObject({ ok: true, deck, skipped: [] });
  });
});

describe("release 2's builds", () => {
  const { file, json } = frozen(2);

  it('have defaults that still name the same servers', async () => {
    vi.stubGlobal('location', { href: 'https://example.org/' });
    onTestFinished(() => vi.unstubAllGlobals());
    takeAssetsFrom(() => file('defaults.json'));
    expect(await loadDefaults()).toMatchObject(json('defaults.json'));
  });

  it('have a label that leads to the same room, and can be written over', () => {
    const html = file('label.html').toString();
    const labelIn = (text) => JSON.parse(text.replace(/<[^>]*>/g, ''));
    const { invitation, defaults } = labelIn(html);
    const { code, invites } = json('codes.json');
    const [{ servers, name }] = invites;
    expect(readInvite(invitation)).toEqual({ kind: 'room', code, servers, name });
    expect(labelIn(labelled(html, { invitation: '', defaults }))).toMatchObject({ invitation: '', defaults });
  });
});
