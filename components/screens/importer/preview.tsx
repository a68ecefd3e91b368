import { useSignal } from '@preact/signals';
import { ArrowLeftRight } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cardCount, type Deck, sizeOf } from '../../../lib/decks/card.ts';
import { swapped } from '../../../lib/decks/edits.ts';
import { newDeckId, type OwnDeck } from '../../../lib/store/own-decks.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { toast } from '../../state/messages.ts';
import { ownDeck } from '../../state/own-decks.ts';
import { addDeck, importInto } from '../decks/changes.ts';
import { tellIfFailed } from '../decks/faults.ts';
import { Columns } from './columns.tsx';
import { type Attempt, finishImport, swapPiles } from './import-attempt.ts';
import { LeftOut } from './left-out.tsx';
import { Lines } from './lines.tsx';
import type { PagedReview } from './pages.ts';
import { Question } from './question.tsx';

export interface Destination {
  /** The deck that was open, to which the cards may be added. */
  open: OwnDeck | undefined;
  done(id: string): void;
}

/** What a file came to, and the button that keeps it. All that is needed to check or correct it comes below. */
export function Preview({
  open,
  done,
  of,
  review,
}: Destination & { of: Attempt; review: PagedReview }): JSX.Element {
  const { imported } = review;
  const deck = imported.ok ? (of.swap ? swapped(imported.deck) : imported.deck) : undefined;
  const isExport = imported.ok && imported.format.startsWith('windfall') && !of.answers;
  const saving = useSignal(false);
  const top = useRef<HTMLDivElement>(null);
  // A question about columns is answered below it, so it needs the whole screen.
  useEffect(() => {
    const isInColumns = [...review.columns, ...review.values].some(({ role }) => !role);
    top.current?.scrollIntoView({ block: isInColumns ? 'start' : 'nearest' });
  }, []);
  const obstacle = of.isReading ? phrase('importer.reading') : deck ? undefined : phrase('importer.notYet');

  async function keep(deck: Deck, into?: OwnDeck): Promise<void> {
    if (saving.value) return;
    saving.value = true;
    const id = into?.id ?? newDeckId();
    const fault = await (into ? importInto(id, deck) : addDeck(id, deck, 'imported'));
    saving.value = false;
    if (fault && fault !== 'repeated') return tellIfFailed(fault);
    const repeats = into ? cardCount(into.deck) + cardCount(deck) - cardCount(ownDeck(id) ?? deck) : 0;
    if (repeats > 0) toast(phrase('importer.alreadyThere', { cards: repeats }));
    finishImport(of);
    done(id);
  }
  const press = (into?: OwnDeck) => () => (obstacle ? toast(obstacle) : deck && keep(deck, into));

  return (
    <section class="panel import-preview" aria-label={t('importer.preview')}>
      <div class="stack" ref={top}>
        <div>
          <h3 dir="auto">
            {deck?.name ?? (typeof of.source === 'string' ? t('importer.pasted') : of.source.name)}
          </h3>
          <p role="status">
            {imported.ok && deck
              ? t('importer.summary', {
                  format: t(`importer.formatName.${imported.format}`),
                  ...sizeOf(deck),
                })
              : t('importer.notYet')}
          </p>
        </div>
        <div class="row">
          <Button look="go" obstacle={obstacle?.()} onClick={press()}>
            {t('importer.saveAsNew')}
          </Button>
          {open && (
            <Button obstacle={obstacle?.()} onClick={press(open)}>
              {t('importer.addTo', { deck: open.deck.name })}
            </Button>
          )}
          <Button icon={ArrowLeftRight} onClick={swapPiles}>
            {t('importer.swap')}
          </Button>
        </div>
        {review.encoding && <p class="muted">{t('importer.oldEncoding')}</p>}
        <Question review={review} />
      </div>
      {!isExport && <Columns review={review} answers={of.answers ?? {}} />}
      {imported.ok && <LeftOut {...imported} />}
      {[...review.columns, ...review.values].every(({ role }) => role) && (
        <Lines review={review} answers={of.answers ?? {}} />
      )}
    </section>
  );
}
