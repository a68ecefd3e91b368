import { rulesInForce } from '../../../lib/game/rules.ts';
import { isDecided } from '../../../lib/game/state.ts';
import { refusalOf } from '../../../lib/room/request.ts';
import { memberIn } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { naming } from '../../../lib/text/twins.ts';
import type { Scene } from '../../state/scene.ts';
import { hunchOffered } from './hunch.ts';

/** The one line that says what to do or who is awaited, and an aside. It follows the rules in force. */
export function instructionFor(scene: Scene): [line: string, aside?: string] {
  const { game, room, isJudge, isAwaited, takesPart, piles, name } = scene;
  const { stage, rules, round } = game;
  const { opposite } = rules;
  const pile = piles.prompts;
  const judge = name(round.judge);
  const others = game.awaited.filter((id) => id !== room.you).map(name);
  const toGo =
    isAwaited && others.length < 3
      ? t('game.toGoWithYou', { names: others })
      : naming('game.toGo', game.awaited.map(name));
  if (game.stop) return [t('game.lines.stopped')];

  switch (stage.phase) {
    case 'choosing':
      if (!isJudge) return [t('game.choosing', { judge })];
      return [t(rules.twoForOne ? 'game.choosePair' : 'game.choose', { pile })];
    case 'writing':
      return [isJudge ? t('game.write', { pile }) : t('game.writing', { judge })];
    case 'countdown':
      if (!takesPart) return [t('game.lines.raceAhead')];
      return [isJudge && !rules.everyoneVotes ? t('game.lines.youJudge') : t('game.lines.ready')];
    case 'playing':
      return whilePlaying(scene, others, toGo);
    case 'judging': {
      const allUp = !stage.table.includes(null);
      const first = rules.potpourri ? t('game.readOutToo', { pile }) : undefined;
      if (isJudge)
        return allUp ? [t('game.pick', { opposite }), t('game.pick.aside')] : [t('game.turn'), first];
      const aside = (stage.table.some(Boolean) && invitation()) || t('game.lines.makeCase');
      return [allUp ? t('game.deciding', { judge }) : t('game.reading', { judge }), aside];
    }
    case 'voting':
      return isAwaited
        ? [t('game.vote', { opposite }), t('game.vote.aside')]
        : [naming('game.waitingFor', others), invitation()];
    case 'verdict':
    case 'over': {
      const takers = [...new Set(stage.wins.flatMap(({ seat }) => seat ?? []))];
      if (takers.length === 0)
        return [t(stage.wins.some(({ unclaimed }) => unclaimed) ? 'game.unclaimed' : 'game.nobodyTakesIt')];
      return [
        takers.length === 1 && takers[0] === room.you
          ? t('game.youTakeIt')
          : t('game.takesIt', { names: takers.map(name) }),
      ];
    }
  }
}

function invitation(): string | undefined {
  const hunch = hunchOffered();
  return hunch && t(`courtesies.invite.${hunch}`);
}

function whilePlaying(scene: Scene, others: string[], toGo: string): [string, string?] {
  const { game, room, isJudge, isAwaited } = scene;
  const { rules, round } = game;
  const pile = scene.piles.prompts;
  if (isAwaited) {
    const line =
      round.prompts.length === 0
        ? t('game.lines.playBlind')
        : t(round.prompts.length > 1 ? 'game.playForBoth' : 'game.play', { opposite: rules.opposite });
    if (isJudge && round.prompts.length > 0) return [line, t('game.readOutToo', { pile })];
    return [line, rules.race ? t('game.lines.quick') : toGo];
  }
  if (!refusalOf(scene, 'play')) return [t('game.lines.playSecond')];
  if (others.length === 0) return [t('game.lines.lastCall')];
  if (round.out.includes(room.you) && !memberIn(room, room.you)?.resting)
    return [t('game.lines.nextRound'), toGo];
  if (isJudge && !rules.everyoneVotes)
    return [round.prompts.length > 0 ? t('game.readItOut', { pile }) : t('game.lines.youJudge'), toGo];
  return [naming('game.waitingFor', others)];
}

/** Why the round is not as this person would expect it to be. */
export function remarkFor({ game, takesPart, isJudge }: Scene): string | undefined {
  const { stage, round, rules, played } = game;
  if (played.length > 0) return undefined;
  if (!('table' in stage)) return round.after && t(`game.lines.${round.after}`);
  const missedOut = rules.race && takesPart && !isDecided(stage) && (rules.everyoneVotes || !isJudge);
  return missedOut ? t('game.lines.tooLate') : undefined;
}

/** For the first rounds of somebody who is learning against bots. */
export function tipFor({ room, game, isJudge }: Scene): string | undefined {
  if (room.door !== 'none' || room.members.length > 1 || game.match.number > 1) return undefined;
  // They describe the plain game.
  if (rulesInForce(game.rules).some((rule) => rule !== 'goal')) return undefined;
  if (isJudge && game.round.number <= game.seats.length) {
    if (game.stage.phase === 'playing') return t('game.tips.awaiting');
    if (game.stage.phase === 'judging') return t('game.tips.picking');
  }
  const first: Partial<Record<string, string>> = {
    playing: t('game.tips.playing'),
    judging: t('game.tips.judging'),
    verdict: t('game.tips.verdict'),
  };
  return game.round.number === 1 ? first[game.stage.phase] : undefined;
}
