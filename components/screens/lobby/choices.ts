import type { DeckChoice } from '../../../lib/decks/packs.ts';
import type { Rules } from '../../../lib/game/rules.ts';
import { suitsRelease1 } from '../../../lib/room/wire/capabilities.ts';
import type { Settings } from '../../../lib/store/settings.ts';
import { ifAllowed } from '../../state/allowed.ts';
import { send, snapshot } from '../../state/client.ts';
import { answerTo, ask } from '../../state/requests.ts';
import { changeSettings, settings } from '../../state/settings.ts';

// What a host chooses for this room is also what their next room starts with, unless this is only practice.

export function setRules(rules: Partial<Rules>): void {
  const room = snapshot.value.view?.room;
  ifAllowed({ type: 'setRules', rules }, () => {
    ask({ type: 'setRules', rules });
    if (room) remember({ rules: forNextRoom({ ...room.rules, ...rules }) });
  });
}

/** A game may refuse decks, for reasons that no view shows. */
export function setDecks(decks: DeckChoice[], onRefused?: () => void): void {
  const answer = snapshot.value.view?.game && answerTo('setDecks');
  send({ type: 'chooseDecks', decks });
  if (answer) void answer.then((refusal) => (refusal ? onRefused?.() : remember({ decks })));
  else remember({ decks });
}

/** A new room must not turn away a guest with release 1, who knows no endless game and no high goal. */
function forNextRoom(rules: Rules): Rules {
  const finite = { ...rules, endless: false };
  return suitsRelease1(finite) ? finite : { ...finite, goal: settings.value.rules.goal };
}

function remember(choices: Partial<Settings>): void {
  if (!snapshot.value.practice) void changeSettings(choices);
}
