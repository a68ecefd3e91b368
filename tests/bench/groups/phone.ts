import { setTimeout as sleep } from 'node:timers/promises';
import { Reader } from '../../e2e/support/reader.ts';
import { median, noted, under } from '../figures.ts';
import { openSlowTab, TOUCH } from '../phone.ts';
import { onRelease1Page } from '../release-1.ts';
import { found, paintScript, pollScript, timeFrom } from '../stopwatch.ts';

const VISITS = 3;
/** People tap a link in a browser that has finished starting. */
const STARTING_MS = 3_000;
const TYPING_MS = 3_000;
/** For the host to see the new name, and to reach for the button. */
const REACTION_MS = 1_000;
/** For the first visit to finish storing the page. */
const EVENING_MS = 6_000;

const NAME_BOX = paintScript('document', found('form input'));

export async function measure(evening) {
  const english = await visits(evening, evening.pageUrl, 'en');
  const japanese = await visits(evening, evening.pageUrl, 'ja');
  const figures = ({ nameBox, lobby, again }) => [
    under('A poor phone, from the link to a name box that works (ms)', nameBox, 1_500),
    under('A poor phone, from Enter to the lobby (ms)', lobby, 2_000),
    under('A poor phone on a second visit, from the link to the invitation (ms)', again, 600),
  ];
  return [
    ...figures(english),
    ...figures(japanese).map(({ name, value }) => noted(name.replace(' (ms)', ', in Japanese (ms)'), value)),
    under('A poor phone, from Start to a hand with its pictures, in Japanese (ms)', japanese.hand, 1_500),
    ...(await onRelease1Page(evening, async (pageUrl) => {
      const times = await visits(evening, pageUrl, 'en', { hasPictures: false });
      return [
        ...figures(times),
        noted('A poor phone, from Start to a hand in plain English (ms)', times.hand),
      ];
    })),
  ];
}

async function visits(evening, pageUrl, tag, { hasPictures = true } = {}) {
  const host = await evening.player({ extension: undefined, url: pageUrl });
  const all = [];
  while (all.length < VISITS) {
    const link = `${pageUrl}#${await host.startRoom()}`;
    await host.judgeFirst();
    await host.press('Add bot', 'Add bot');
    const phone = await evening.player({
      ...TOUCH,
      locale: tag === 'en' ? 'en-GB' : tag,
      url: 'about:blank',
    });
    all.push(await visit(new Reader(phone, tag), host, link, hasPictures));
    await phone.quit();
    await host.press('Leave');
  }
  await host.quit();
  console.error(`  ${all.map((times) => Object.values(times).map(Math.round).join(' ')).join(', ')}`);
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((times) => times[key]))]));
}

async function visit(reader, host, link, hasPictures) {
  const { player: phone } = reader;
  const list = (key) => `[aria-label="${reader.say(key)}"]`;
  const nameBox = await open(phone, link);

  const box = phone.box(reader.say('home.yourName'));
  await Promise.all([
    box.pressSequentially(phone.name, { delay: 200 }),
    sleep(nameBox.at + TYPING_MS - Date.now()),
  ]);
  const inLobby = paintScript(
    'document',
    `${found(list('lobby.players'))}?.textContent.includes('${phone.name}')`,
  );
  const lobby = await timeFrom(
    phone.page,
    'keydown',
    () => phone.page.keyboard.press('Enter'),
    phone.page,
    inLobby,
  );

  await sleep(REACTION_MS);
  const isWhole = hasPictures
    ? `(card) => card.querySelector('[lang|="${reader.tag}"]') && card.querySelector('img') &&
        [...card.querySelectorAll('img')].every((picture) => picture.naturalWidth > 0)`
    : `(card) => card.querySelector('.title').textContent`;
  const cards = `[...document.querySelectorAll('${list('game.hand')} > li')]`;
  const dealt = pollScript(`${cards}.length > 0 && ${cards}.every(${isWhole})`);
  const hand = await timeFrom(host.page, 'click', () => host.press('Start game'), phone.page, dealt);

  await sleep(EVENING_MS);
  await reader.press('common.leave');
  // Or the browser, closed before it has noted that, would go straight back into the room.
  await sleep(REACTION_MS);
  await phone.quit();
  await phone.launch({ openView: false });
  return { nameBox: nameBox.ms, lobby, hand, again: (await open(phone, link)).ms };
}

async function open(phone, link) {
  await sleep(STARTING_MS);
  await openSlowTab(phone);
  await phone.page.addInitScript(`globalThis.boxAt = ${NAME_BOX}`);
  await phone.page.goto(link, { waitUntil: 'commit' });
  return phone.page.evaluate('boxAt.then((at) => ({ at, ms: at - performance.timeOrigin }))');
}
