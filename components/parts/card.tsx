import './card.css';
import './card-shapes.css';
import './standing.css';
import { Volume2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { breadthOf } from '../../lib/core/plain-text.ts';
import type { Pile } from '../../lib/decks/card.ts';
import { figure, t } from '../../lib/text/language.ts';
import { Apple } from './apple.tsx';
import { type CardFace, Words } from './card-face.tsx';
import { classes } from './classes.ts';
import { Fault } from './fields.tsx';
import { Icon } from './icon.tsx';
import { type Obstructable, obstructedBy } from './obstacle.ts';
import { Picture } from './picture.tsx';

/** An item of a `CardList`: in the hand, on the table, on offer to the judge, or listed with buttons beside it. */
interface Row extends Obstructable {
  shape: 'row';
  /** Null while it is face down. */
  face: CardFace | null;
  /** Its position in the list, from 0. Cards rise one after another. */
  place?: number;
  state?: Partial<
    Record<'chosen' | 'turning' | 'turned' | 'lingered' | 'aside' | 'written' | 'listed' | 'struck', boolean>
  >;
  /** The number key that reaches it. */
  digit?: number;
  onClick?(): void;
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

/** A row whose words are boxes to type in. */
interface Editable {
  shape: 'editable';
  face: CardFace;
  labels: Record<'title' | 'note', string>;
  fault?: string;
  onInput(changes: Partial<CardFace>): void;
  onCommit(): void;
  children: ComponentChildren;
}

/** A card that is no button otherwise, but can be tapped to have it read out. */
interface Hearable {
  onHear?(): void;
}

/** The card that a round is about. It has two faces in Two for one, and none until it is turned. */
interface Pinned extends Hearable {
  shape: 'prompt';
  faces: CardFace[];
  caption: string;
  /** Seconds until it is turned. */
  countdown: number | null;
}

interface Winning extends Hearable {
  shape: 'winning';
  face: CardFace;
  marks: ComponentChildren;
}

/** A card that somebody has won. */
interface Chip {
  shape: 'chip';
  face: CardFace;
  fresh: boolean;
}

type Coloured<Shape> = Shape & { pile: Pile };

/** Every card but an `Upright` one. The shape gives the frame, and `Words` fills it. */
export function Card(props: Coloured<Row | Editable | Pinned | Winning | Chip>): JSX.Element {
  switch (props.shape) {
    case 'row':
      return row(props);
    case 'editable':
      return editable(props);
    case 'prompt':
      return pinned(props);
    case 'winning':
      return (
        <div class={`winning ${props.pile}`}>
          <div class="face">
            {pictureOn(props.face)}
            <Words {...props.face} />
            <span class="marks">{props.marks}</span>
          </div>
          {earOn(props.onHear)}
        </div>
      );
    case 'chip':
      return (
        <span class={classes('chip', props.pile, props.fresh && 'fresh')}>
          <Words {...props.face} />
        </span>
      );
  }
}

function pictureOn({ picture }: CardFace): JSX.Element | null {
  return picture === undefined ? null : <Picture of={picture} />;
}

function earOn(onHear: Hearable['onHear']): JSX.Element | undefined {
  return (
    onHear && (
      <button type="button" class="hear" aria-label={t('courtesies.hear')} onClick={onHear}>
        <Icon of={Volume2} size={16} />
      </button>
    )
  );
}

function row({
  pile,
  face,
  place,
  state = {},
  digit,
  obstacle,
  onClick,
  marks,
  children,
}: Coloured<Row>): JSX.Element {
  const states = Object.entries(state).map(([name, on]) => on && name);
  const content = (
    <>
      {face && pictureOn(face)}
      <Words {...(face ?? { title: t('game.faceDown') })} />
      <span class="marks">{marks}</span>
      {/* Drawn by CSS, so that it is no part of the card's text. */}
      {digit !== undefined && <span class="key" data-key={digit} aria-hidden="true" />}
    </>
  );
  return (
    <li class={classes('card', pile, !face && 'down', ...states)} style={{ '--place': place }}>
      {onClick ? (
        <button
          type="button"
          class="face"
          aria-pressed={state.chosen ?? false}
          {...obstructedBy(obstacle)}
          onClick={onClick}
        >
          {content}
        </button>
      ) : (
        <div class="face">{content}</div>
      )}
      {children}
    </li>
  );
}

function editable({
  pile,
  face,
  labels,
  fault,
  onInput,
  onCommit,
  children,
}: Coloured<Editable>): JSX.Element {
  return (
    <li class={`card editable ${pile}`}>
      <div>
        {(['title', 'note'] as const).map((part) => (
          <input
            key={part}
            class={part}
            dir="auto"
            aria-label={labels[part]}
            value={face[part]}
            onInput={({ currentTarget }) => onInput({ [part]: currentTarget.value })}
            onChange={onCommit}
          />
        ))}
        <Fault>{fault}</Fault>
      </div>
      {children}
    </li>
  );
}

function pinned({ pile, faces, caption, countdown, onHear }: Coloured<Pinned>): JSX.Element {
  const length = faces.reduce((sum, { title, note = '' }) => sum + breadthOf(title) + breadthOf(note) / 4, 0);
  return (
    <section
      class={classes('prompt', pile, faces.length === 1 && 'single')}
      style={{ '--sides': Math.max(1, faces.length) }}
      aria-label={t(`common.cardOf.${pile}`)}
      tabIndex={length > 60 ? 0 : undefined}
    >
      {faces.length === 0 && (
        <div class="watermark">
          <Apple plain />
        </div>
      )}
      <p class="asking">{caption}</p>
      {faces.map((face) => (
        <div key={face.title} class={`side ${pile}`}>
          <div class="face">
            {pictureOn(face)}
            <Words {...face} size={sizeOf(face.title, faces.length)} />
          </div>
        </div>
      ))}
      {faces.length === 0 && (
        <div class={`side unturned ${pile}`}>
          <p key={countdown} class="word count" aria-hidden="true">
            {countdown === null ? '?' : figure(Math.max(1, countdown))}
          </p>
          {countdown === null && <p class="note">{t('game.notYetTurned')}</p>}
        </div>
      )}
      {earOn(onHear)}
    </section>
  );
}

/** German has words that would not fit a narrow card's line. */
function sizeOf(title: string, faces: number): string {
  const letters = breadthOf(title);
  if (letters > 40 || title.split(/[ -]/).some((word) => breadthOf(word) > 14)) return 'word very-long';
  return letters > 10 || faces > 1 ? 'word long' : 'word';
}
