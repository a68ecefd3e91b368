import * as v from 'valibot';
import { deckChoicesSchema } from '../decks/deck-schema.ts';
import type { DeckChoice } from '../decks/packs.ts';
import { moveStrays } from './drafts.ts';
import type { Format } from './format.ts';
import { read, revise } from './records.ts';

/** How the person left the screens, which outlives the popup. None of it is a draft or a setting. */
export interface ViewState {
  handHidden?: boolean;
  /** The hand's drawer, while the table has the screen. */
  drawerOpen?: boolean;
  /** The guide to a link for phones. Its second step opens a tab, and so closes the popup. */
  guideOpen?: boolean;
  /** The occasion on which the host dismissed the notice that some guests need pairing again. */
  unpairedTold?: string;
  /** The codes of the rooms in which the public relay was last suggested, and last said to be on. */
  missedCallTold?: string;
  relayTold?: string;
  /** The invite last joined by, whose servers the person has agreed to. */
  inviteTried?: string;
  /** What to go back to when the ten-minute game is switched off. */
  decksBeforeMeeting?: DeckChoice[];
  /** The same for a practice room, which must not disturb it. */
  decksBeforePracticeMeeting?: DeckChoice[];
}

export const VIEW_STATE_KEY = 'view-state';

const format: Format<ViewState> = {
  version: 1,
  schema: v.partial(
    v.looseObject({
      handHidden: v.boolean(),
      drawerOpen: v.boolean(),
      guideOpen: v.boolean(),
      unpairedTold: v.string(),
      missedCallTold: v.string(),
      relayTold: v.string(),
      inviteTried: v.string(),
      decksBeforeMeeting: deckChoicesSchema,
      decksBeforePracticeMeeting: deckChoicesSchema,
    }),
  ),
};

export async function loadViewState(): Promise<ViewState> {
  // Another view may have made the move already, and changed something since.
  const strays = await moveStrays((found) =>
    revise(VIEW_STATE_KEY, format, (old) => old ?? fromDrafts(found)),
  );
  return (await read(VIEW_STATE_KEY, format)) ?? (strays ? fromDrafts(strays) : {});
}

export function saveViewState(changes: ViewState): Promise<boolean> {
  return revise(VIEW_STATE_KEY, format, (old) => ({ ...old, ...changes }));
}

/** Release 1 kept all of this among its drafts, as strings. */
function fromDrafts(fields: Record<string, string>): ViewState {
  const decks = v.safeParse(
    v.pipe(v.string(), v.parseJson(), deckChoicesSchema),
    fields['decks-before-meeting'],
  );
  return {
    handHidden: 'hand-hidden' in fields,
    drawerOpen: 'drawer' in fields,
    unpairedTold: fields['unpaired-told'],
    inviteTried: fields['invite-tried'],
    decksBeforeMeeting: decks.success ? decks.output : undefined,
  };
}
