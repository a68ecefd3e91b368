import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { Banners } from '../../components/screens/room/banners.tsx';
import { controlFor, controlOverLink, isOffered } from '../../components/state/allowed.ts';
import { toastWords } from '../../components/state/messages.ts';
import { takeAnswer } from '../../components/state/requests.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import { DANA, game, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { clientWith } from './client.ts';

const CUT_OFF = { connection: { is: 'seeking', trouble: 'searching', canHost: false } };

/** Gives the view this snapshot, and returns the requests that it goes on to send. */
async function show(changes) {
  return (await clientWith(changes)).requests;
}

describe('a control', () => {
  it('sends a request that the rules allow', async () => {
    const sent = await show(game({ freshHand: true }).seenBy(SAM));
    const { obstacle, onClick } = controlFor({ type: 'swapHand' });
    onClick();
    expect([isOffered('swapHand'), obstacle, sent]).toEqual([true, undefined, [{ type: 'swapHand' }]]);
  });

  it('stays down while the host has yet to answer that very request', async () => {
    await show(
      game()
        .until('judging')
        .seenBy(DANA, { pending: [{ type: 'turn', slot: 1 }] }),
    );
    expect([0, 1].map((slot) => controlFor({ type: 'turn', slot }).pending)).toEqual([false, true]);
  });

  it('goes down with the press itself, and comes up at a refusal that changes nothing else', async () => {
    await show(game({ freshHand: true }).seenBy(SAM));
    const isDown = () => controlFor({ type: 'swapHand' }).pending;
    controlFor({ type: 'swapHand' }).onClick();
    const pressed = isDown();
    takeAnswer('swapHand', 'not-now');
    expect([pressed, isDown()]).toEqual([true, false]);
  });

  it('is not offered where the rules forbid it, with or without a link', async () => {
    const paused = game({ freshHand: true }).act(SAM, { type: 'pause' });
    for (const snapshot of [paused.seenBy(SAM), paused.seenBy(SAM, CUT_OFF), game().seenBy(SAM)]) {
      await show(snapshot);
      expect([isOffered('swapHand'), isOffered('end')]).toEqual([false, false]);
    }
  });

  it.each([
    ['the link is down', 'pause', () => game().seenBy(SAM, CUT_OFF), /connected/],
    ['the table is full', 'addBot', () => room({ bots: LIMITS.seats - 3 }).seenBy(DANA), /seats/],
  ])('stays while %s, sends nothing, and says why', async (_, type, snapshot, why) => {
    const sent = await show(snapshot());
    const act = vi.fn();
    const { obstacle, onClick } = controlFor({ type });
    onClick();
    controlFor({ type }, act).onClick();
    expect(obstacle).toMatch(why);
    expect([isOffered(type), sent, act.mock.calls, toastWords.value]).toEqual([true, [], [], obstacle]);
  });

  it('for a nudge or a reaction works with a link, and says why not without one', async () => {
    const nudge = vi.fn();
    await show(game().seenBy(SAM));
    controlOverLink(nudge).onClick();
    await show(game().seenBy(SAM, CUT_OFF));
    const { obstacle, onClick } = controlOverLink(nudge);
    onClick();
    expect(nudge).toHaveBeenCalledOnce();
    expect([obstacle, toastWords.value]).toEqual([expect.stringMatching(/connected/), obstacle]);
  });

  it('still plays a card while the link is down, since that waits for it', async () => {
    const table = game();
    const sent = await show(table.seenBy(SAM, CUT_OFF));
    const request = { type: 'play', card: table.view(SAM).hand[0] };
    controlFor(request).onClick();
    expect(sent).toEqual([request]);
  });
});

/** The buttons that a component draws. It must use no hooks. */
function buttonsIn(node) {
  if (Array.isArray(node)) return node.flatMap(buttonsIn);
  if (!node?.type) return [];
  if (node.type === 'button') return [node.props];
  return buttonsIn(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
}

it.each([
  ['brings more', 200, ['fillTable', 'resume']],
  ['makes do with those that are seated if no more can be dealt in', 20, ['resume']],
])('“Play on with bots” %s', async (_, red, asked) => {
  const table = room({ names: ['Dana', 'Sam'], bots: 2 })
    .start()
    .amend(SAM, { status: 'gone' });
  const snapshot = table.with({ supply: { red, green: 50 } }).seenBy(DANA);
  const sent = await show(snapshot);
  const [button] = buttonsIn(Banners(snapshot.view));
  button.onClick();
  expect([button['aria-disabled'], sent.map(({ type }) => type)]).toEqual([undefined, asked]);
});
