import 'fake-indexeddb/auto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { BIG_SCREEN } from '../../lib/client/names.ts';
import { isBlank } from '../../lib/game/state.ts';
import { bestFor, readsBritish } from '../../lib/text/languages.ts';
import { allCardsIn, messagesIn } from '../../scripts/languages.ts';
import { DANA, game, KIT, PRIYA, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { openView } from '../screens/view.ts';
import { serveLanguages } from '../support/languages.ts';
import { deckOf } from '../support/world.ts';

const SOCKS = { title: 'Wet Socks', note: 'As the pack has it.', builtIn: true };
const [SPANISH, JAPANESE] = ['es', 'ja'].map(allCardsIn);

afterEach(() => vi.unstubAllGlobals());

/** A view in a browser with these languages and nothing stored, or with `stored` as its settings. */
async function reader(languages, snapshot = {}, stored = {}) {
  vi.stubGlobal('navigator', { languages });
  const view = await openView(
    snapshot,
    () => [
      import('../../lib/platform/assets.ts').then(({ takeAssetsFrom }) => ({
        server: serveLanguages(takeAssetsFrom),
      })),
      import('../../lib/store/settings.ts').then(({ saveSettings }) =>
        saveSettings({ language: null, secondLanguage: 'judge', ...stored }),
      ),
      import('../../lib/text/language.ts'),
      import('../../lib/client/card-words.ts'),
      import('../../lib/client/choose-language.ts'),
      import('../../lib/client/names.ts'),
      import('../../lib/client/speech.ts'),
      import('../../components/state/language.ts'),
      import('../../components/state/messages.ts'),
      import('../../components/state/scene.ts'),
      import('../../components/state/settings.ts'),
      import('../../components/screens/game/card-faces.ts'),
      import('../../components/screens/results/recap.ts'),
    ],
    () => {},
  );
  await view.loadCards();
  return view;
}

describe('the language', () => {
  it.each([
    [['es-MX', 'en'], 'es'],
    [['pt-PT'], 'pt-BR'],
    [['nl', 'de-CH', 'en'], 'de'],
    [['en-IN', 'hi'], 'en'],
    [['ZH-Hans-SG'], 'zh-CN'],
    [['est', 'sv'], 'en'],
    [[], 'en'],
  ])('for %j is %s', (wishes, tag) => {
    expect(bestFor(wishes)).toBe(tag);
  });

  it('is the browser’s, and no other is fetched', async () => {
    const { t, server } = await reader(['ja-JP', 'en']);
    expect(t('home.start')).toBe(messagesIn('ja')['home.start']);
    expect(server.asked).toEqual(['languages/ja/messages.json', 'languages/ja/cards.json']);
  });

  it.each([
    ['es', 'es'],
    ['tlh', 'ja'],
  ])('with %s in the settings is %s', async (stored, tag) => {
    expect((await reader(['ja'], {}, { language: stored })).language.value.tag).toBe(tag);
  });

  it('changes in mid-round together with the cards, and is kept', async () => {
    const { changeLanguage, language, titleOf, settings } = await reader(['en-GB'], game().seenBy(SAM));
    const seen = [];
    language.subscribe(({ tag }) => seen.push([tag, titleOf(SOCKS)]));
    await changeLanguage('es');
    expect(seen).toEqual([
      ['en', 'Wet Socks'],
      ['es', 'Calcetines mojados'],
    ]);
    expect(settings.value.language).toBe('es');
  });

  it('is the last one chosen, whichever arrives first', async () => {
    const { changeLanguage, language, settings } = await reader(['en-GB']);
    await Promise.all([changeLanguage('ar'), changeLanguage('en')]);
    expect([language.value.tag, settings.value.language]).toEqual(['en', 'en']);
  });

  it('stays as it is, with a line, if the new one cannot be had, and can be tried again', async () => {
    const { changeLanguage, language, settings, server, toastWords } = await reader(['en-GB']);
    server.down = ['languages/de/messages.json'];
    await changeLanguage('de');
    expect([language.value.tag, settings.value.language]).toEqual(['en', null]);
    expect(toastWords.value).toBe('Deutsch couldn’t be loaded. Check your connection, and try again.');
    server.down = [];
    await changeLanguage('de');
    expect(language.value.tag).toBe('de');
  });
});

describe('a change of language', () => {
  it('in a room is not made without the cards', async () => {
    const { changeLanguage, language, server, toastWords } = await reader(['en-GB'], game().seenBy(SAM));
    server.down = ['languages/de/cards.json'];
    await changeLanguage('de');
    expect([language.value.tag, toastWords.value]).toEqual([
      'en',
      expect.stringContaining('Deutsch couldn’t'),
    ]);
  });

  it('there and back, while the first is still on its way, has the right messages', async () => {
    const { chooseLanguage, t } = await reader(['de']);
    await Promise.all([chooseLanguage('en', false), chooseLanguage('de', true)]);
    expect(t('home.start')).toBe(messagesIn('de')['home.start']);
  });

  it('renames a television for each reader', async () => {
    const { view } = room().watchedBy(BIG_SCREEN).seenBy(SAM);
    expect((await reader(['de'])).nameOf(view.room, KIT)).toBe(messagesIn('de')['stage.name']);
  });
});

describe('a card', () => {
  it.each([
    ['Wet Socks', 'Calcetines mojados'],
    ['wet socks', 'wet socks'],
    ['Garlic', 'Garlic'],
  ])('that was blank, with “%s” on it, reads “%s” in a room with the Family pack', async (text, title) => {
    const blankOf = (table) => table.view(SAM).hand.find(isBlank);
    const table = room({ rules: { wild: true } }).start(
      (dealt) => dealt.view().stage.phase === 'playing' && blankOf(dealt) !== undefined,
    );
    table.act(SAM, { type: 'play', card: blankOf(table), text });
    const { currentScene, titleOf } = await reader(['es'], table.seenBy(SAM));
    const {
      answer,
      game: { played },
    } = currentScene.value;
    expect(titleOf(answer(played[0]))).toBe(title);
  });

  it.each([
    [['en-US'], 'Cotton Candy'],
    [['en'], 'Cotton Candy'],
    [['sv', 'en-AU', 'en-US'], 'Candyfloss'],
    [['en-GB'], 'Candyfloss'],
  ])('in the English of %j is %s', async (languages, title) => {
    const card = { title: 'Candyfloss', note: 'Like eating a wig.', builtIn: true };
    expect((await reader(languages)).wordsOn(card)).toEqual({ title, note: card.note, lang: 'en' });
    expect(readsBritish(languages)).toBe(title === card.title);
  });

  it('stays as it was typed, though a pack has that title', async () => {
    const own = { title: 'Wet Socks', note: 'Dave’s' };
    expect((await reader(['es'])).wordsOn(own)).toEqual(own);
  });

  it.each(['A Card of a Later Release', 'constructor'])(
    'called “%s” is in English, and says so',
    async (title) => {
      expect((await reader(['es'])).wordsOn({ ...SOCKS, title })).toEqual({
        title,
        note: SOCKS.note,
        lang: 'en',
      });
    },
  );

  it('is asked for again if its language could not be had', async () => {
    const { server, loadCards, wordsOn } = await reader(['en-GB']);
    server.down = ['languages/es/cards.json'];
    await loadCards('es');
    server.down = [];
    expect(wordsOn(SOCKS, 'es').title).toBe('Wet Socks');
    await expect.poll(() => wordsOn(SOCKS, 'es').title).toBe('Calcetines mojados');
  });

  it('that starts with “My” belongs to the judge, whatever their name', async () => {
    const { view } = room({ names: ['$& {x}', 'Sam', 'Priya'] })
      .start()
      .seenBy(SAM);
    const { titleFor } = await reader(['es']);
    expect(titleFor(view, { ...SOCKS, title: 'My Shoes' })).toBe(
      SPANISH['My Shoes'][2].replace('{judge}', () => '$& {x}'),
    );
  });
});

describe('the title beneath', () => {
  const table = () => game().amend(DANA, { language: 'ja' }).amend(SAM, { language: 'es' });
  const secondFor = async (languages, snapshot, stored, seat = (scene) => scene) => {
    const view = await reader(languages, snapshot, stored);
    const scene = seat(view.currentScene.value, view);
    await view.loadCards(scene.second);
    return view.withNote(scene, 'red', SOCKS).second;
  };
  const onStage = (scene, { publicScene }) => publicScene(scene);

  it('is the judge’s', async () => {
    expect(await secondFor(['es'], table().seenBy(SAM))).toEqual({
      title: JAPANESE['Wet Socks'][0],
      lang: 'ja',
    });
  });

  it('is English for a judge who has not said', async () => {
    expect(await secondFor(['es'], game().seenBy(SAM))).toEqual({ title: 'Wet Socks', lang: 'en' });
  });

  it('is missing for the judge, for those who read the same, and when switched off', async () => {
    expect(await secondFor(['de'], table().seenBy(DANA))).toBeUndefined();
    expect(await secondFor(['ja'], table().seenBy(PRIYA))).toBeUndefined();
    expect(await secondFor(['es'], table().seenBy(SAM), { secondLanguage: 'none' })).toBeUndefined();
  });

  it('can be one language throughout', async () => {
    expect((await secondFor(['ja'], table().seenBy(DANA), { secondLanguage: 'es' })).lang).toBe('es');
  });

  it('on the stage is the judge’s, or else the next most read', async () => {
    const snapshot = table().amend(PRIYA, { language: 'es' }).seenBy(DANA);
    expect((await secondFor(['es'], snapshot, {}, onStage)).lang).toBe('ja');
    expect((await secondFor(['ja'], snapshot, {}, onStage)).lang).toBe('es');
  });

  it('is not on a card that somebody typed', async () => {
    const { withNote, currentScene, loadCards } = await reader(['es'], table().seenBy(SAM));
    await loadCards('ja');
    expect(withNote(currentScene.value, 'red', { title: 'Wet Socks', note: '' }).second).toBeUndefined();
  });
});

describe('a recap', () => {
  async function recapsOf(table) {
    const snapshot = table.award(SAM).change({ type: 'end' }).seenBy(SAM);
    const { recapOf, pastRecapOf, currentScene } = await reader(['es'], snapshot);
    const { view, history, games } = snapshot;
    const { pairs, players } = recapOf(currentScene.value, history);
    const past = pastRecapOf(view.room, games[0], history);
    const faces = [pairs[0].prompts[0], pairs[0].answer, players[0].won[0], past.players[0].won[0]];
    const [prompt, answer] = [history[0].prompts[0], history[0].plays[0].title];
    return { shown: faces.map(({ title }) => title), english: [prompt, answer, prompt, prompt] };
  }

  it('is in the reader’s language, now and from History', async () => {
    const { shown, english } = await recapsOf(game());
    expect(shown).toEqual(english.map((title) => SPANISH[title][0]));
  });

  it('keeps own cards as typed, though the packs have those titles', async () => {
    const titled = (cards, titles) => cards.map((card, place) => ({ ...card, title: titles[place] }));
    const [{ red, green }, titles] = [deckOf(60, 40), Object.keys(SPANISH)];
    const deck = { name: 'Ours', red: titled(red, titles), green: titled(green, titles.slice(-40)) };
    const { shown, english } = await recapsOf(room({ deck }).start());
    expect(shown).toEqual(english);
  });
});

describe('the voice', () => {
  const voice = (lang, more) => ({ lang, localService: true, ...more });
  const VOICES = [
    voice('en-US', { default: true }),
    voice('pt-PT'),
    voice('pt_BR'),
    voice('zh-HK'),
    voice('zh-CN'),
    voice('es-MX'),
    voice('ja-JP', { localService: false }),
  ];

  it.each([
    ['pt', 'pt_BR'],
    ['zh', 'zh-CN'],
    ['es', 'es-MX'],
    ['ja', undefined],
    ['ar', undefined],
  ])('for %s is %s', async (wish, lang) => {
    vi.stubGlobal('speechSynthesis', { getVoices: () => VOICES });
    expect((await (await reader([wish])).localVoice())?.lang).toBe(lang);
  });
});
