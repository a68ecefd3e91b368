import * as v from 'valibot';
import { type Card, PILES, type Pile, type Titled } from '../decks/card.ts';
import { pictureSchema } from '../decks/deck-schema.ts';
import { SIDES, type Side } from '../game/state.ts';
import type { ServerFields } from '../link/server-fields.ts';
import { type Format, nextVersion } from './format.ts';
import { read, revise } from './records.ts';

// A popup vanishes at a click elsewhere, so what is half typed in it, or chosen but not confirmed, is kept here.

const PLACES = ['hand', 'table', 'offer'] as const;

/** A card in the hand, a card on the table, or one of the judge's options. It holds for one round of one room. */
export interface Choice {
  code: string;
  round: number;
  place: (typeof PLACES)[number];
  which: number;
}

/** The words on one blank card. */
export interface Writing {
  /** The writer's key as a member. It names the room too, and unlike a code it never changes. */
  writer: string;
  match: number;
  pile: Side;
  card: number;
  /** The round in which the card was played or turned up. One in the hand has none. */
  round?: number;
  text: string;
}

export type CardDraft = Card & { pile: Pile };

export interface Drafts {
  name?: string;
  invite?: string;
  /** A pairing code that was pasted and has not been used. */
  pairing?: string;
  writings?: Writing[];
  /** What release 1 had in the box of any blank. It waits here for a game to show which blank that was. */
  blank?: string;
  choice?: Choice;
  /** For a deck, or for the room. */
  card?: CardDraft;
  /** A change to one of the room's cards. */
  cardEdit?: CardDraft & { was: Titled };
  /** Release 1's has no relay. */
  servers?: Omit<ServerFields, 'relay'> & { relay?: string };
  /** In the guide to publishing the web page. */
  pageUrl?: string;
}

/** Version 1 also held the view's state. A step cannot write another record, so that waits in `strays` to be moved. */
type Stored = Drafts & { strays?: Record<string, string> };

export const DRAFTS_KEY = 'drafts';

const typed = v.string();
const choiceSchema = v.object({
  code: typed,
  round: v.number(),
  place: v.picklist(PLACES),
  which: v.number(),
});
const writingSchema = v.object({
  writer: typed,
  match: v.number(),
  pile: v.picklist(SIDES),
  card: v.number(),
  round: v.optional(v.number()),
  text: typed,
});

const titled = { pile: v.picklist(PILES), title: typed };
const cardFields = { ...titled, note: typed, picture: v.optional(pictureSchema) };

const version1: Format<Record<string, string>> = { version: 1, schema: v.record(v.string(), v.string()) };
const format = nextVersion<Record<string, string>, Stored>(
  version1,
  // Loose, so that another kind of draft needs no migration.
  v.partial(
    v.looseObject({
      name: typed,
      invite: typed,
      pairing: typed,
      writings: v.array(writingSchema),
      blank: typed,
      choice: choiceSchema,
      card: v.object(cardFields),
      cardEdit: v.object({ ...cardFields, was: v.object(titled) }),
      servers: v.object({
        ...v.entriesFromList(['broker', 'stun', 'turn', 'username', 'credential', 'pageUrl'], typed),
        relay: v.optional(typed),
        relayOnly: v.boolean(),
      }),
      pageUrl: typed,
      strays: version1.schema,
    }),
  ),
  fromVersion1,
);

function fromVersion1(fields: Record<string, string>): Stored {
  const { name, invite, pairing, blank, choice, servers, ...others } = fields;
  const { 'card-pile': pile, 'card-title': title = '', 'card-note': note = '', ...strays } = others;
  const [code, round, place, which] = choice?.split(' ') ?? [];
  return {
    name,
    invite,
    pairing,
    blank,
    choice: choice
      ? v.parse(choiceSchema, { code, round: Number(round), place, which: Number(which) })
      : undefined,
    card: pile || title || note ? { pile: pile === 'green' ? 'green' : 'red', title, note } : undefined,
    servers: servers && JSON.parse(servers),
    strays,
  };
}

export async function loadDrafts(): Promise<Drafts> {
  return withoutStrays(await read(DRAFTS_KEY, format));
}

/** A draft that is set to `undefined` is wiped. */
export function saveDrafts(changes: Drafts): Promise<boolean> {
  return reviseDrafts((old) => ({ ...old, ...changes }));
}

/** `change` must pass on whatever it does not know. */
export function reviseDrafts(change: (old: Drafts) => Drafts): Promise<boolean> {
  return revise(DRAFTS_KEY, format, (old = {}) => change(old));
}

/** What version 1 held that was no draft, if it is still here. It is dropped only once `keep` has stored it. */
export async function moveStrays(
  keep: (strays: Record<string, string>) => Promise<boolean>,
): Promise<Record<string, string> | undefined> {
  const { strays } = (await read(DRAFTS_KEY, format)) ?? {};
  if (strays && (await keep(strays))) await revise(DRAFTS_KEY, format, withoutStrays);
  return strays;
}

function withoutStrays({ strays: _, ...drafts }: Stored = {}): Drafts {
  return drafts;
}
