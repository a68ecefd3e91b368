import './importer.css';
import { useSignal } from '@preact/signals';
import { ArrowLeftRight, FileUp } from 'lucide';
import type { JSX } from 'preact';
import { cardCount, PILES, sizeOf } from '../../../lib/decks/card.ts';
import { swapped } from '../../../lib/decks/edits.ts';
import type { Imported, Refusal, Skipped } from '../../../lib/decks/import/result.ts';
import { newDeckId, type OwnDeck } from '../../../lib/store/own-decks.ts';
import { reason, refusalWords, where } from '../../../lib/text/import-report.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { Fault, Field, Form } from '../../parts/fields.tsx';
import { Icon } from '../../parts/icon.tsx';
import { toast } from '../../state/messages.ts';
import { ownDeck } from '../../state/own-decks.ts';
import { addDeck, importInto } from '../decks/changes.ts';
import { tellIfFailed } from '../decks/faults.ts';
import {
  type Attempt,
  attempt,
  beginImport,
  finishImport,
  pasted,
  setPasted,
  swapPiles,
} from './import-attempt.ts';

const SHOWN = { cards: 8, skipped: 50 };

interface Props {
  /** The deck that was open, to which the cards may be added. */
  open: OwnDeck | undefined;
  done(id: string): void;
}

export function Importer(props: Props): JSX.Element {
  const now = attempt.value;
  const result = now?.result;
  const chooseFile = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) void beginImport({ source: input.files[0] });
    // Or the same file, mended, could not be chosen again.
    input.value = '';
  };
  return (
    <>
      <h2>{t('importer.title')}</h2>
      <p>{t('importer.importNote')}</p>
      <label class="button file-choice">
        <Icon of={FileUp} size={18} />
        {t('importer.chooseFile')}
        <input type="file" class="unseen" onChange={chooseFile} />
      </label>
      <Form onSubmit={() => beginImport({ source: pasted.value })}>
        <Field label={t('importer.pasteHere')} rows={4} value={pasted.value} onInput={setPasted}>
          <Button>{t('importer.readPasted')}</Button>
        </Field>
      </Form>
      {result === 'reading' && <p role="status">{t('importer.reading')}</p>}
      {result === 'unreadable' && <Fault>{t('importer.unreadable')}</Fault>}
      {result === 'no-importer' && <Fault>{t('importer.noImporter')}</Fault>}
      {now &&
        typeof result === 'object' &&
        (result.ok ? (
          <Preview {...props} of={now} result={result} />
        ) : (
          <Refused refusal={result.refusal} source={now.source} />
        ))}
    </>
  );
}

function Refused({ refusal, source }: { refusal: Refusal; source: File | string }): JSX.Element {
  if (refusal.kind !== 'needs-pile') return <Fault>{refusalWords(refusal)}</Fault>;
  return (
    <div class="panel stack">
      <strong role="alert">{t('importer.whichPile', { cards: refusal.count })}</strong>
      <p class="muted">{refusal.samples.join(' · ')}</p>
      <div class="row">
        {PILES.map((pile) => (
          <Button key={pile} look="grow" onClick={() => beginImport({ source, pile })}>
            {t(`decks.piles.${pile}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Preview({
  open,
  done,
  of,
  result,
}: Props & { of: Attempt; result: Extract<Imported, { ok: true }> }): JSX.Element {
  const { skipped, format } = result;
  const deck = of.swap ? swapped(result.deck) : result.deck;
  const saving = useSignal(false);

  async function keep(into?: OwnDeck): Promise<void> {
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

  return (
    <section class="panel stack" aria-label={t('importer.preview')}>
      <h3 dir="auto">{deck.name}</h3>
      <p role="status">
        {t('importer.summary', { format: t(`importer.formatName.${format}`), ...sizeOf(deck) })}
      </p>
      <div class="piles">
        {PILES.map((pile) => (
          <CardList key={pile} label={t(`editor.piles.${pile}`)} look="stack">
            {deck[pile].slice(0, SHOWN.cards).map((card) => (
              <Card key={card.title} shape="row" pile={pile} face={card} />
            ))}
            {deck[pile].length > SHOWN.cards && (
              <li class="muted">{t('importer.andMore', { count: deck[pile].length - SHOWN.cards })}</li>
            )}
          </CardList>
        ))}
      </div>
      {skipped.length > 0 && <SkippedList skipped={skipped} />}
      <div class="row">
        <Button icon={ArrowLeftRight} onClick={swapPiles}>
          {t('importer.swap')}
        </Button>
        {open && <Button onClick={() => keep(open)}>{t('importer.addTo', { deck: open.deck.name })}</Button>}
        <Button look="go" onClick={() => keep()}>
          {t('importer.saveAsNew')}
        </Button>
      </div>
    </section>
  );
}

function SkippedList({ skipped }: { skipped: Skipped[] }): JSX.Element {
  return (
    <details open={skipped.length <= SHOWN.cards}>
      <summary>{t('importer.skipped', { count: skipped.length })}</summary>
      <ul>
        {skipped.slice(0, SHOWN.skipped).map((entry, index) => (
          <li key={index}>
            <strong>{where(entry)}</strong> {reason(entry)}
          </li>
        ))}
        {skipped.length > SHOWN.skipped && (
          <li class="muted">{t('importer.andMore', { count: skipped.length - SHOWN.skipped })}</li>
        )}
      </ul>
    </details>
  );
}
