import { t, translator } from '../../lib/text/language.ts';

// Never run: `tsc` fails if any of these mistakes gets past it.

// @ts-expect-error No such message.
t('game.rounds');
// @ts-expect-error No arguments.
t('game.round');
// @ts-expect-error One is missing.
t('results.roundBy', { round: 1 });
// @ts-expect-error One too many.
t('game.skip', { name: 'Sam', judge: 'Dana' });
// @ts-expect-error It takes none.
t('game.hand', { name: 'Sam' });
// @ts-expect-error Text for a number.
t('game.votes', { votes: '2' });
// @ts-expect-error A number for text, which would not follow the locale.
t('game.skip', { name: 2 });
// @ts-expect-error Text for a list.
t('game.takesIt', { names: 'Sam' });
// @ts-expect-error A list that is only counted is still needed.
t('game.toGo.many', {});
// @ts-expect-error No such pile.
t('game.choose', { pile: 'blue' });
// @ts-expect-error Needed inside a `select`.
t('game.lookingFor.judge', { opposite: true });
// @ts-expect-error One of the messages that it may be needs a limit.
t(Math.random() < 0.5 ? 'status.refusals.stale' : 'status.refusals.seats-full');
// @ts-expect-error A sentence with an element in it is checked too.
translator.value.parts('results.score', { name: document.body });
