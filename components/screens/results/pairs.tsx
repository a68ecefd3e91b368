import './pairs.css';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { classes } from '../../parts/classes.ts';
import { Glyph } from '../../parts/picture.tsx';
import { Upright } from '../../parts/upright.tsx';
import type { Recap } from './recap.ts';

export function Pairs({ recap: { pairs, piles } }: { recap: Recap }): JSX.Element | null {
  if (pairs.length === 0) return null;
  return (
    <section class="best-pairs" aria-label={t('results.bestPairs')}>
      <h3>{t('results.bestPairs')}</h3>
      <ol>
        {pairs.map(({ prompts, answer, by, cheers }, place) => (
          <li key={`${place} ${answer.title}`} class={classes(prompts.length > 1 && 'of-three')}>
            <div class="pair-cards">
              {prompts.map((face) => (
                <Upright key={face.title} pile={piles.prompts} face={face} />
              ))}
              <Upright pile={piles.answers} face={answer} />
            </div>
            <p class="muted">
              {by && <span>{t('results.playedBy', { name: by })}</span>}{' '}
              {cheers > 0 && (
                <span>
                  <Glyph of="❤️" /> {t('results.cheers', { cheers })}
                </span>
              )}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
