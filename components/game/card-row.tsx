import './cards.css';
import type { ComponentChildren, JSX } from 'preact';
import { judgesReading } from '../../lib/client/names.ts';
import type { Card, Pile } from '../../lib/decks/card.ts';
import * as text from '../../lib/text/index.ts';
import type { Scene } from '../scene.ts';
import { settings } from '../state.ts';

interface Props {
  scene: Scene;
  pile: Pile;
  /** Null while it is face down. */
  card: Card | null;
  /** Its position in the list, from 0. */
  place: number;
  /** Classes from cards.css: `turned`, `lingered`, `aside`. */
  look?: string;
  open: boolean;
  chosen: boolean;
  /** Whether the number keys reach it. */
  keyed: boolean;
  onClick?(): void;
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

/** One card in a list: in the hand, on the table, or on offer to the judge. */
export function CardRow({
  scene,
  pile,
  card,
  place,
  look = '',
  open,
  chosen,
  keyed,
  onClick,
  marks,
  children,
}: Props): JSX.Element {
  const face = (
    <>
      <span class="words" dir="auto">
        <span class="title">{card?.title ?? text.game.faceDown}</span>{' '}
        {card && open && <span class="note">{noteOf(scene, pile, card)}</span>}
      </span>
      <span class="marks">{marks}</span>
      {/* Drawn by CSS, so that it is no part of the card's text. */}
      {keyed && place < 10 && settings.value.shortcuts && (
        <span class="key" data-key={(place + 1) % 10} aria-hidden="true" />
      )}
    </>
  );
  return (
    <li
      class={`card ${pile} ${look} ${card ? '' : 'down'} ${chosen ? 'chosen' : ''}`}
      style={{ '--place': place }}
    >
      {onClick ? (
        <button type="button" class="face" aria-pressed={chosen} onClick={onClick}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      {children}
    </li>
  );
}

/** A quip, led by whose thing it is if it is a "My" card; or synonyms, set apart. */
export function noteOf(scene: Scene, pile: Pile, card: Card): string {
  if (pile === 'green') return card.note.replaceAll(', ', ' · ');
  const reading = judgesReading(scene, card);
  return reading ? text.cues.card(reading, card.note) : card.note;
}
