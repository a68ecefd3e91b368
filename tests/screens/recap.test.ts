import { afterEach, expect, it, vi } from 'vitest';
import { download } from '../../components/parts/download.ts';
import { loadMaterials } from '../../components/screens/results/keepsake/materials.ts';
import { pastRecapOf, type Recap, recapOf, recapText } from '../../components/screens/results/recap.ts';
import { canSharePictures, pictureFile, shareOrSave } from '../../components/screens/results/share.ts';
import { snapshot } from '../../components/state/client.ts';
import { currentScene } from '../../components/state/scene.ts';
import { DANA, game, PRIYA, SAM, type StagedRoom } from '../../workbench/fixtures/staged-room.ts';
import { clientWith } from './client.ts';

vi.mock('../../components/parts/download.ts');

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

async function recapsOf(table: StagedRoom): Promise<{ now: Recap; past: Recap }> {
  await clientWith(table.seenBy(DANA));
  const { history, games } = snapshot.value;
  const scene = currentScene.value;
  if (!scene || !games[0]) throw new Error('The game is not over.');
  return { now: recapOf(scene, history), past: pastRecapOf(scene.room, games[0], history) };
}

it('the recap counts what people won, and puts no title beside them, then or in History', async () => {
  const table = game({ goal: 2 }).award(SAM).react(0, 0).award(PRIYA).award(SAM).until('over');
  for (const recap of Object.values(await recapsOf(table))) {
    const [scores = '', pairs] = recapText(recap).split('\n\n');
    expect(scores.split('\n').slice(0, 4)).toEqual([
      '🍎 Sam wins!',
      '🐙 Sam won 2 cards',
      '🦉 Priya won 1 card',
      '🦊 Dana won no cards this time',
    ]);
    expect(pairs).toMatch(/^Best pairs\n❤️ .+: .+/);
  }
});

it('with no reactions, the winning pairs are the best', async () => {
  const { now } = await recapsOf(game({ goal: 1 }).award(SAM).until('over'));
  expect(recapText(now)).toMatch(/\nBest pairs\n🃏 .+: .+ \(played by Sam\)\n/);
});

it('the recap says who read which judge best, and nothing if nobody guessed right', async () => {
  const table = game({ goal: 3 }).change({ type: 'fixJudge', seat: DANA });
  for (let round = 1; round <= 3; round++) table.back(PRIYA, SAM).back(SAM, PRIYA).award(SAM);
  expect(recapText((await recapsOf(table)).now)).toContain(
    '\n\nWho knows the judge\n🧐 Priya called Dana three times out of three\n\n',
  );
  const unread = game({ goal: 1 }).back(SAM, PRIYA).award(SAM);
  expect(recapText((await recapsOf(unread)).now)).not.toContain('Who knows');
});

it('a game with no rounds has no pairs', async () => {
  const { now } = await recapsOf(game().change({ type: 'end' }));
  expect(recapText(now)).not.toContain('Best pairs');
});

it('a drawing that fails or stalls is left out, and so is the font', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { fonts: { load: () => Promise.reject(new Error('Offline')) } });
  vi.stubGlobal(
    'Image',
    class {
      onload?: () => void;
      onerror?: () => void;
      set src(address: string) {
        if (address.includes('fox')) this.onload?.();
        if (address.includes('owl')) this.onerror?.();
      }
    },
  );
  const loading = loadMaterials(['fox', 'owl', 'turtle'], 'Sam');
  await vi.runAllTimersAsync();
  expect([...(await loading).keys()]).toEqual(['fox']);
});

it('sharing is offered only where files can be shared', () => {
  const offeredWith = (navigator: object): boolean => {
    vi.stubGlobal('navigator', navigator);
    return canSharePictures();
  };
  expect([{}, { canShare: () => false }, { canShare: () => true }].map(offeredWith)).toEqual([
    false,
    false,
    true,
  ]);
});

it.each([
  ['AbortError', 0],
  ['NotAllowedError', 1],
])('a share that ends in %s saves %i files', async (name, files) => {
  vi.stubGlobal('navigator', { share: () => Promise.reject(new DOMException('', name)) });
  await shareOrSave(pictureFile(new Blob()));
  expect(download).toHaveBeenCalledTimes(files);
});
