import type { JSX } from 'preact';
import { deckName, nameOf } from '../../../lib/client/names.ts';
import { ruleLines, switchEntry } from '../../../lib/client/rule-lines.ts';
import { ALL_AGES } from '../../../lib/decks/packs.ts';
import { COURTESIES, goalFor, presetOf, SWITCHES } from '../../../lib/game/rules.ts';
import type { GameView } from '../../../lib/game/view.ts';
import { isRoomDeck, lineUp, type RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { fixedJudgeIn } from '../room/people.ts';

const TIMES = ['timeBoxMinutes', 'playSeconds', 'judgeSeconds'] as const;

/** Each way in which this game, or else the next, differs from the plain one, in one line. */
export function RulesInForce({ room, game }: { room: RoomView; game?: GameView }): JSX.Element {
  const { rules } = game ?? room;
  const goal = game?.match.goal ?? goalFor(rules, lineUp(room).length);
  const preset = !rules.endless && presetOf(rules);
  const judge = fixedJudgeIn(room);
  const entries = [
    {
      name: preset ? t(`rules.presets.${preset}.name`) : t('rules.ownMix'),
      line: t(rules.endless ? 'rules.plainEndless' : 'rules.plain', { hand: rules.handSize, goal }),
    },
    ...unusualDecks(room),
    ...SWITCHES.filter((rule) => rules[rule]).map(switchEntry),
    ...TIMES.filter((rule) => rules[rule]).map((rule) => ({
      name: t(`rules.amounts.${rule}.inForce`, { amount: rules[rule] }),
      line: t(`rules.amounts.${rule}.line`),
    })),
    ...(judge === undefined
      ? []
      : [
          {
            name: t('rules.fixedJudge.title'),
            line: t('rules.fixedJudge.who', { name: nameOf(room, judge) }),
          },
        ]),
    ...COURTESIES.filter((rule) => !rules[rule]).map((rule) => entry(`rules.without.${rule}`)),
  ];
  return (
    <ul class="panel stack in-force" aria-label={t('rules.inForce')}>
      {entries.map(({ name, line }) => (
        <li key={name}>
          <strong>{name}</strong> <span class="muted">{line}</span>
        </li>
      ))}
      {ruleLines(rules, room.rules, rules).map(({ topic, own }) => (
        <li key={topic}>{own?.()}</li>
      ))}
    </ul>
  );
}

function unusualDecks({ decks }: RoomView): { name: string; line: string }[] {
  const chosen = decks.filter((deck) => !deck.dropped && !isRoomDeck(deck));
  const areUsual =
    chosen.length === ALL_AGES.length &&
    ALL_AGES.every((id) => chosen.some(({ source }) => source.id === id));
  return areUsual || chosen.length === 0
    ? []
    : [{ name: t('lobby.decks'), line: chosen.map(deckName).join(' · ') }];
}
