import type { Rules } from '../game/rules.ts';
import type { Profile } from './join-options.ts';
import { type DeckRef, FOUNDER, type View } from './view.ts';

/** A room in term 0, with its founder alone in it. Opening it is then just a succession with nobody to wait for. */
export function newRoom(code: string, key: string, founder: Profile, rules: Rules, decks: DeckRef[]): View {
  const { name, avatar, watching } = founder;
  const id = FOUNDER;
  return {
    room: {
      code,
      term: 0,
      host: id,
      rev: 0,
      members: [
        {
          id,
          key,
          name,
          avatar: avatar ?? 0,
          address: null,
          phone: false,
          status: 'here',
          watching,
          resting: false,
        },
      ],
      bots: [],
      bans: [],
      reported: [],
      removal: null,
      pardons: [],
      group: null,
      policy: { locked: false, openDeck: true, firstJudge: null },
      rules,
      decks,
      authors: {},
      blanks: [],
      tally: {},
      last: { member: id, match: 0, round: 0 },
      lineage: [],
      you: id,
      heirs: [id],
      door: 'opening',
      supply: { red: 0, green: 0 },
      loading: {},
      starting: false,
      knocks: [],
      dispute: null,
      cutOff: false,
      missedCall: false,
    },
    game: null,
  };
}
