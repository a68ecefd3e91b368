import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import { count, lineSchema } from '../core/schema.ts';
import { deckChoicesSchema } from '../decks/deck-schema.ts';
import { ALL_AGES, type DeckChoice } from '../decks/packs.ts';
import { BASIC, type Rules } from '../game/rules.ts';
import { rulesSchema } from '../game/rules-schema.ts';
import { type Servers, serversSchema } from '../link/servers.ts';
import { rules as rulesOfRelease1 } from '../room/wire/v1/rules.ts';
import { type Format, nextVersion } from './format.ts';
import { read, revise } from './records.ts';

export interface Mix {
  name: string;
  rules: Rules;
}

export interface Settings {
  name: string;
  avatar: number | null;
  /** A tag, or null for the browser's own. */
  language: string | null;
  /** For the title beneath a card's own: a tag, `judge` or `none`. */
  secondLanguage: string;
  sounds: boolean;
  readAloud: boolean;
  /** A card that is tapped is read out, for somebody who cannot read it. */
  tapToHear: boolean;
  /** Number keys for cards, and H for the hand. */
  shortcuts: boolean;
  hideCode: boolean;
  /** In percent. */
  textSize: number;
  /** Null for the build's own. */
  servers: Servers | null;
  /** "Help friends on strict networks": whether a room with no relay of its own uses the public one. */
  publicRelay: boolean;
  /** Where the web page is published. Null for the build's own. */
  pageUrl: string | null;
  /** What the next room starts with: whatever this browser last hosted. */
  rules: Rules;
  decks: DeckChoice[];
  houseRules: Mix[];
}

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  avatar: null,
  language: null,
  secondLanguage: 'judge',
  sounds: false,
  readAloud: false,
  tapToHear: false,
  shortcuts: true,
  hideCode: false,
  textSize: 100,
  servers: null,
  publicRelay: false,
  pageUrl: null,
  rules: BASIC,
  decks: ALL_AGES.map((id) => ({ kind: 'pack', id })),
  houseRules: [],
};

export const TEXT_SIZES = [100, 125, 150, 175, 200];

export const SETTINGS_KEY = 'settings';

/** Its goals stop at 12. Only its rules differ from the next version's, which checks all the rest. */
const version1: Format<Record<string, unknown>> = {
  version: 1,
  schema: v.partial(
    v.looseObject({
      rules: rulesOfRelease1,
      houseRules: v.array(v.looseObject({ rules: rulesOfRelease1 })),
    }),
  ),
};

// Only what the person has changed is stored, so a new setting needs no migration.
const format = nextVersion<Record<string, unknown>, Partial<Settings>>(
  version1,
  v.partial(
    v.looseObject({
      name: lineSchema(LIMITS.name, 0),
      avatar: v.nullable(count),
      language: v.nullable(v.string()),
      secondLanguage: v.string(),
      sounds: v.boolean(),
      readAloud: v.boolean(),
      tapToHear: v.boolean(),
      shortcuts: v.boolean(),
      hideCode: v.boolean(),
      textSize: v.pipe(v.number(), v.minValue(100), v.maxValue(200)),
      servers: v.nullable(serversSchema),
      publicRelay: v.boolean(),
      pageUrl: v.nullable(v.string()),
      rules: rulesSchema,
      decks: deckChoicesSchema,
      houseRules: v.array(v.object({ name: lineSchema(LIMITS.deckName), rules: rulesSchema })),
    }),
  ),
  (old) => old,
);

export async function loadSettings(): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await read(SETTINGS_KEY, format)) };
}

export function saveSettings(changes: Partial<Settings>): Promise<boolean> {
  return revise(SETTINGS_KEY, format, (old) => ({ ...old, ...changes }));
}
