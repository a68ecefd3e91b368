import type { JSX } from 'preact';
import { directionOf } from '../../lib/text/languages.ts';
import { classes } from './classes.ts';

/** What is on a card. A note or a picture that is left out is not drawn. */
export interface CardFace {
  title: string;
  note?: string;
  /** Null for a plain face. */
  picture?: string | null;
  /** Missing for what somebody typed. */
  lang?: string;
  /** The title again, in another language. */
  second?: { title: string; lang: string };
}

export function Words({ title, note, lang, second, size }: CardFace & { size?: string }): JSX.Element {
  return (
    <span class="words" {...languageAttributes(lang)}>
      <span class={classes('title', size)}>{title}</span>{' '}
      {second && (
        <span class="second">
          <bdi {...languageAttributes(second.lang)}>{second.title}</bdi>{' '}
        </span>
      )}
      {note !== undefined && <span class="note">{note}</span>}
    </span>
  );
}

/** An Arabic title may begin with a Latin letter. */
export function languageAttributes(lang: string | undefined): { lang?: string; dir: 'rtl' | 'auto' } {
  return { lang, dir: lang && directionOf(lang) === 'rtl' ? 'rtl' : 'auto' };
}
