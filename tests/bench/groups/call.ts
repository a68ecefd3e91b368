import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '../../e2e/support/crowd.ts';
import { openPanel, openPopup, pressAndClose, WITH_TOOLBAR } from '../../e2e/support/toolbar.ts';
import { until } from '../../e2e/support/until.ts';
import { chanceFrom, dueMove } from '../../support/chance.ts';
import { ask, snapshotOf } from '../client-port.ts';
import { noted } from '../figures.ts';
import { GAME, RULES } from '../same-game.ts';

const SETTLE_MS = 4_000;
const WATCH_MS = 45_000;
/** Whatever move is due is made this often, which is a far quicker game than people play. */
const MOVE_MS = 2_000;

/** Films ten seconds of moving 720p at 30 frames a second, and plays that in a loop which fills the tab. */
const PLAY_VIDEO = `(async () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const pen = canvas.getContext('2d');
  const drawing = setInterval(() => {
    const at = performance.now();
    for (let tile = 0; tile < 144; tile++) {
      pen.fillStyle = 'hsl(' + (at / 20 + 7 * tile) % 360 + ' 50% 50%)';
      pen.fillRect((80 * tile + at / 10) % 1280, 80 * Math.floor(tile / 16), 80, 80);
    }
  }, 1000 / 30);
  const recorder = new MediaRecorder(canvas.captureStream(30), { mimeType: 'video/webm;codecs=vp8' });
  recorder.start();
  setTimeout(() => recorder.stop(), 10_000);
  const { data } = await new Promise((filmed) => (recorder.ondataavailable = filmed));
  clearInterval(drawing);
  globalThis.video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(data), muted: true, loop: true });
  video.style.width = '100%';
  document.body.replaceChildren(video);
  await video.play();
})()`;

const FRAMES =
  '(({ totalVideoFrames: all, droppedVideoFrames: dropped }) => ({ all, dropped }))(video.getVideoPlaybackQuality())';

export async function measure(evening) {
  const crowd = await Crowd.gather(evening);
  const host = await evening.player({ ...WITH_TOOLBAR, url: `${evening.pageUrl}defaults.json` });
  const call = host.page;
  await host.welcome.close();
  await call.evaluate(PLAY_VIDEO);
  const chance = chanceFrom(1);
  const play = async () => {
    const { room, game } = (await snapshotOf(host)).view;
    const move = game.stage.phase === 'over' ? { type: 'playAgain' } : dueMove(game, room.you, chance);
    await Promise.all([move && ask(host, move), crowd.takeTurn({ next: false })]);
  };
  const alone = await watch(call, 'with no game', () => {});

  await openPopup(host, call);
  await crowd.join(await host.startRoom(), GAME.players - 1);
  await ask(host, { type: 'setRules', rules: { ...RULES, goal: 4, turnAtOnce: false } });
  await host.press('Start game');
  await openPanel(host);
  const beside = await watch(call, 'while hosting 8 in the side panel', play);

  await host.page.close();
  await openPopup(host, call);
  await host.press('Menu');
  await pressAndClose(host, 'Float over this tab');
  await until(() => call.frames().some((frame) => frame.url().includes('overlay.html')));
  return [...alone, ...beside, ...(await watch(call, 'while hosting 8 in the overlay', play))];
}

async function watch(call, when, play) {
  await sleep(SETTLE_MS);
  const before = await call.evaluate(FRAMES);
  for (const end = Date.now() + WATCH_MS; Date.now() < end; ) await Promise.all([play(), sleep(MOVE_MS)]);
  const after = await call.evaluate(FRAMES);
  return [
    noted(`Frames that a 720p video drops ${when}`, after.dropped - before.dropped),
    noted('Out of', after.all - before.all),
  ];
}
