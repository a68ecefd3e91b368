import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';

const SIZE = { width: 800, height: 450 };
/** Frames that come closer together than this are left out. */
const FRAME_MS = 60;

/** Plays a round of five, and saves what the big table showed as an animation. */
export async function filmRound(friends, path) {
  const [dana, sam, priya] = await friends.lobby(3);
  await dana.judgeFirst();
  await dana.press('Add bot');
  await dana.sees('4 at the table');
  await dana.press('Add bot', 'Start game');
  await priya.playCard();
  const stage = await priya.openTab('tab.html?page=table');
  await stage.setViewportSize(SIZE);
  // Its controls step back after a few seconds.
  await sleep(7_000);

  const stop = await record(stage);
  await sleep(1_200);
  await sam.playCard();
  await dana.button('Turn one').waitFor();
  for (const reaction of ['Gasp', 'Laugh', 'Ponder', 'Love']) {
    await sleep(900);
    await dana.press('Turn one');
    await sleep(900);
    await sam.press(reaction);
  }
  await sleep(1_200);
  for (const slot of [2, 1]) {
    await dana.items('Table').nth(slot).click();
    await sleep(900);
  }
  await dana.press('Pick this card');
  await sleep(5_500);
  const frames = await stop();
  await Promise.all([dana, sam, priya].map((player) => player.quit()));

  const delay = frames.map(({ at }, nth) => Math.round((frames[nth + 1]?.at ?? at + 2_500) - at));
  await sharp(
    frames.map(({ picture }) => picture),
    { join: { animated: true } },
  )
    .webp({ delay, quality: 72 })
    .toFile(path);
}

async function record(page) {
  const session = await page.context().newCDPSession(page);
  const frames = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const frame = { at: metadata.timestamp * 1_000, picture: Buffer.from(data, 'base64') };
    const last = frames.at(-1);
    // The newer picture takes the older one's place, so that whatever moves is seen to come to rest.
    if (last && frame.at - last.at < FRAME_MS) last.picture = frame.picture;
    else frames.push(frame);
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });
  return async () => {
    await session.send('Page.stopScreencast');
    return frames;
  };
}
