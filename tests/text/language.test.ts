import 'fake-indexeddb/auto';
import { afterEach, expect, it } from 'vitest';
import { toast, toastWords } from '../../components/state/messages.ts';
import { nameOf } from '../../lib/client/names.ts';
import { Notifier } from '../../lib/client/notifier.ts';
import { NO_ROOM } from '../../lib/client/snapshot.ts';
import { ViewPorts } from '../../lib/client/view-ports.ts';
import { importDeck } from '../../lib/decks/import/index.ts';
import { language, phrase } from '../../lib/text/language.ts';
import { game, SAM } from '../../workbench/fixtures/staged-room.ts';
import { PSEUDO } from '../../workbench/pseudo-language.ts';

const english = language.value;

afterEach(() => {
  language.value = english;
});

it('a line that is on show follows a change of language', () => {
  toast(phrase('status.newHost', { name: 'Sam' }));
  expect(toastWords.value).toBe('Sam is hosting now.');
  language.value = PSEUDO;
  expect(toastWords.value).toBe('⟦Sam is hosting now.⟧');
});

it('a bot has its name in the language of the moment', () => {
  const room = { members: [], bots: [{ id: 1, persona: 0 }] };
  expect(nameOf(room, 1)).toBe('Pip');
  language.value = {
    ...english,
    messages: { ...english.messages, 'cues.botNames': 'Reineta,Verde Doncella' },
  };
  expect(nameOf(room, 1)).toBe('Reineta');
});

it('the call to take a turn follows a change of language', () => {
  const shown = [];
  const notifier = new Notifier({ showTurn: (title) => shown.push(title) }, new ViewPorts());
  notifier.watch({ ...NO_ROOM, ...game().seenBy(SAM) });
  language.value = PSEUDO;
  expect(shown).toEqual(['Your turn · Windfall', '⟦Your turn · Windfall⟧']);
});

it('a file gives the same deck in any language', () => {
  language.value = PSEUDO;
  expect(importDeck('Socks\nRain', { pile: 'red' }).deck.name).toBe('Imported deck');
});
