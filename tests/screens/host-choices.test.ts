import { beforeEach, describe, expect, it } from 'vitest';
import { lengthInWords, missingInWords } from '../../components/screens/lobby/prospects.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { saveSettings } from '../../lib/store/settings.ts';
import { DANA, game, KIT, PRIYA, room, SAM } from '../../workbench/fixtures/staged-room.ts';
import { wipe } from '../support/database.ts';
import { openView } from './view.ts';

beforeEach(wipe);

async function open(table) {
  const sent = [];
  const view = await openView(
    table.seenBy(DANA),
    () => [
      import('../../components/screens/lobby/choices.ts'),
      import('../../components/screens/lobby/deck-check.ts'),
      import('../../components/screens/lobby/meeting.ts'),
      import('../../components/screens/lobby/rule-rows.tsx'),
      import('../../components/screens/room/player.tsx'),
      import('../../components/state/requests.ts'),
      import('../../components/state/settings.ts'),
    ],
    ({ request }) => sent.push(request),
  );
  return Object.assign(view, { sent });
}

/** The props of all that a row or a sheet is made of, as far down as its own components. */
function partsOf(node) {
  if (Array.isArray(node)) return node.flatMap(partsOf);
  if (!node?.type) return [];
  const isOwn = /^(AmountRow|SwitchRow|Stepper|Player)$/.test(node.type.name);
  return [node.props, ...partsOf(isOwn ? node.type(node.props) : node.props.children)];
}

async function row(table, name) {
  const view = await open(table);
  const { room, game } = table.seenBy(DANA).view;
  const parts = partsOf(view.RuleRow({ name, rules: room.rules, game: game ?? undefined }));
  return {
    view,
    controls: parts.filter((props) => 'obstacle' in props),
    words: parts.map(({ children }) => children),
  };
}

describe('a rule that would be refused is off, with its reason:', () => {
  const withOldGuest = (rules) => room({ rules }).amend(SAM, { release1: true });
  it.each([
    ['turnovers', () => game(), [/only in the lobby/]],
    ['potpourri', () => game({ race: true }), [/can’t go together/]],
    ['goal', () => game({ goal: 2 }).award(SAM), [/that many already|above the top score/, undefined]],
    ['handSize', () => game().with({ supply: { red: 20, green: 50 } }), [undefined, /too few cards/]],
    ['goal', () => withOldGuest({ goal: 12 }), [undefined, /older Windfall/]],
    ['endless', () => withOldGuest(), [/older Windfall/]],
  ])('%s, case %#', async (name, table, reasons) => {
    const { view, controls, words } = await row(table(), name);
    expect(controls.map(({ obstacle }) => obstacle)).toEqual(
      reasons.map((why) => why && expect.stringMatching(why)),
    );
    expect(words).toContainEqual(expect.stringMatching(reasons.find(Boolean)));
    const { onClick, onChange } = controls.find(({ obstacle }) => obstacle);
    (onClick ?? onChange)();
    expect(view.sent).toEqual([]);
  });
});

describe('in a game', () => {
  const playedOn = () => game({ goal: 1 }).award(SAM).change({ type: 'keepPlaying', goal: 3 });

  it('the goal steps from where “Keep playing” has put it', async () => {
    const { view, controls, words } = await row(playedOn(), 'goal');
    controls[1].onClick();
    expect([words.includes('3'), view.sent]).toEqual([true, [{ type: 'setRules', rules: { goal: 4 } }]]);
  });

  it('a mix with the old goal leaves that alone', async () => {
    const view = await open(playedOn());
    view.replaceRules({ ...BASIC, goal: 1, wild: true });
    expect(view.sent).toEqual([{ type: 'setRules', rules: { wild: true } }]);
  });

  it('Endless can be switched off after the old goal has been passed', async () => {
    const { view, controls } = await row(game({ goal: 1, endless: true }).award(SAM), 'endless');
    controls[0].onChange();
    expect(view.sent).toEqual([{ type: 'setRules', rules: { endless: false, goal: 2 } }]);
  });

  it('the last deck cannot be dropped, and decks that were refused are not remembered', async () => {
    const view = await open(game());
    const food = [{ kind: 'pack', id: 'food' }];
    expect([view.refusalOfDecks([]), view.refusalOfDecks(food)]).toEqual(['too-few-cards', undefined]);
    const remembered = async (refusal) => {
      view.setDecks(food);
      await view.takeAnswer('setDecks', refusal);
      return view.settings.value.decks;
    };
    expect(await remembered('too-few-cards')).not.toEqual(food);
    expect(await remembered(undefined)).toEqual(food);
  });

  it('a seat is offered to a latecomer, and to nobody who was there from the start', async () => {
    const table = game().amend(SAM, { status: 'gone' }).admit('player').amend(KIT, { latecomer: true });
    const view = await open(table);
    const takers = partsOf(view.PlayerSheet({ id: SAM })).find(({ title, items }) => title && items).items;
    expect([PRIYA > SAM, takers.map(([, name]) => name)]).toEqual([true, ['Kit']]);
  });
});

it('the next room gets neither Endless nor a goal that release 1 cannot read', async () => {
  await saveSettings({ rules: { ...BASIC, goal: 7 } });
  const view = await open(room({ rules: { goal: 7 } }));
  view.setRules({ goal: 13, endless: true, wild: true });
  expect(view.settings.value.rules).toEqual({ ...BASIC, goal: 7, wild: true });
  view.setRules({ goal: 12 });
  expect(view.settings.value.rules.goal).toBe(12);
});

describe('the lobby', () => {
  const lobby = (plan) => room(plan).seenBy(DANA).view.room;

  it.each([
    [1, 0, 'two more people to start'],
    [2, 0, 'one more person to start'],
    [1, 1, 'two more to start'],
    [2, 1, 'one more to start'],
    [3, 0, undefined],
    [1, 3, undefined],
  ])('with %i people and %i bots says: %s', (people, bots, words) => {
    expect(missingInWords(lobby({ names: ['Dana', 'Sam', 'Priya'].slice(0, people), bots }))).toBe(words);
  });

  it('gives an endless game no length but that of its time box', () => {
    expect(lengthInWords(lobby({ rules: { endless: true } }))).toBe('It lasts as long as you like');
    const boxed = { endless: true, timeBoxMinutes: 120, twoForOne: true, turnAtOnce: true };
    expect(lengthInWords(lobby({ bots: 0, rules: boxed }))).toMatch(/or 120 minutes$/);
  });
});
