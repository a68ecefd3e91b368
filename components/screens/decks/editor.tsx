import './decks.css';
import { signal } from '@preact/signals';
import { FileUp, Plus } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sizeOf } from '../../../lib/decks/card.ts';
import { newDeckId, type OwnDeck } from '../../../lib/store/own-decks.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Apple } from '../../parts/apple.tsx';
import { Button } from '../../parts/button.tsx';
import { toast } from '../../state/messages.ts';
import { ownDecks, useOwnDecks } from '../../state/own-decks.ts';
import { beginImport, restorePasted } from '../importer/import-attempt.ts';
import { Importer } from '../importer/importer.tsx';
import { PageToast } from '../shared/page-toast.tsx';
import { addDeck } from './changes.ts';
import { DeckPage } from './deck-page.tsx';
import { EvictionWarning } from './eviction-warning.tsx';
import { tellIfFailed } from './faults.ts';
import { PacksPage } from './packs-page.tsx';
import { passOnEditsWhenLeft } from './passing-on.ts';
import { PickerPlace } from './picking.tsx';
import { catchFallingFocus, ignoreRepeatedClicks } from './pointer-and-focus.ts';
import { restoreRefused } from './typing.ts';
import { UndoBar } from './undo.tsx';

const openId = signal<string | undefined>(undefined);
const place = signal<'deck' | 'importer' | 'packs'>('deck');
const creating = signal(false);
const dropping = signal(false);

export function editorAtPacks(): typeof Editor {
  place.value = 'packs';
  return Editor;
}

export function Editor(): JSX.Element {
  useOwnDecks();
  useEffect(begin, []);
  const open = openDeck();
  return (
    <div class="editor">
      <nav class="stack" aria-label={t('editor.list')}>
        <h1>
          <Apple />
          {t('editor.title')}
        </h1>
        <ul class="deck-list stack">
          {ownDecks.value.map(({ id, deck }) => (
            <li key={id}>
              <button
                type="button"
                class="panel"
                aria-current={id === open?.id && place.value === 'deck'}
                onClick={() => show(id)}
              >
                <strong dir="auto">{deck.name}</strong>{' '}
                <span class="muted">{t('decks.size', sizeOf(deck))}</span>
              </button>
            </li>
          ))}
        </ul>
        <Button look="dashed" icon={Plus} onClick={create}>
          {t('editor.newDeck')}
        </Button>
        <Button look="dashed" icon={FileUp} onClick={() => showImporter()}>
          {t('editor.importCards')}
        </Button>
        <div class="deck-list">
          <button type="button" class="panel" aria-current={place.value === 'packs'} onClick={showPacks}>
            <strong>{t('editor.packs.title')}</strong> <span class="muted">{t('editor.packs.line')}</span>
          </button>
        </div>
        {open && <EvictionWarning />}
      </nav>
      <main class="stack">
        {creating.value ? null : place.value === 'importer' ? (
          <Importer open={open} done={show} />
        ) : place.value === 'packs' ? (
          <PacksPage copied={show} />
        ) : open ? (
          <DeckPage key={open.id} {...open} />
        ) : (
          <p class="panel">{t('editor.empty')}</p>
        )}
        <UndoBar changed={reveal} />
        {dropping.value && <p class="dropping">{t('editor.dropHere')}</p>}
      </main>
      <PickerPlace />
      <PageToast />
    </div>
  );
}

function begin(): () => void {
  const life = new AbortController();
  void restoreRefused();
  void restorePasted();
  for (const listen of [acceptDrops, ignoreRepeatedClicks, catchFallingFocus, passOnEditsWhenLeft])
    listen(life.signal);
  return () => life.abort();
}

/** Opens the deck that an undo changed, and leaves the page where it is if that one is open. */
function reveal(id: string): void {
  if (place.value !== 'deck' || id !== openDeck()?.id) show(id);
}

function openDeck(): OwnDeck | undefined {
  return ownDecks.value.find(({ id }) => id === openId.value) ?? ownDecks.value[0];
}

function show(id: string): void {
  openId.value = id;
  place.value = 'deck';
  scrollTo(0, 0);
}

function showPacks(): void {
  place.value = 'packs';
}

function showImporter(source?: File | string): void {
  place.value = 'importer';
  if (source) void beginImport({ source });
}

/** No deck is drawn meanwhile, or a quick typist would rename the last one. */
async function create(): Promise<void> {
  if (creating.value) return;
  creating.value = true;
  const id = newDeckId();
  const fault = await addDeck(id, { name: t('editor.untitled'), red: [], green: [] }, 'added');
  if (fault) tellIfFailed(fault);
  else show(id);
  creating.value = false;
}

/** A file dropped, or anything pasted outside a box, is an import. */
function acceptDrops(until: AbortSignal): void {
  const life = { signal: until };
  const take = (event: Event, data: DataTransfer | null): void => {
    dropping.value = false;
    const [file, second] = data?.files ?? [];
    if (!file && (event.target as Element).closest('input, textarea, dialog')) return;
    event.preventDefault();
    if (second) toast(phrase('editor.oneFile'));
    else showImporter(file ?? data?.getData('text/plain'));
  };
  const hover = (event: DragEvent): void => {
    dropping.value = event.type === 'dragover' && Boolean(event.dataTransfer?.types.includes('Files'));
    if (dropping.value) event.preventDefault();
  };
  addEventListener('dragover', hover, life);
  addEventListener('dragleave', hover, life);
  addEventListener('drop', (event) => take(event, event.dataTransfer), life);
  document.addEventListener('paste', (event) => take(event, event.clipboardData), life);
}
