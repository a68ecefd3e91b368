import './importer.css';
import { FileUp } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { refusalWords } from '../../../lib/text/import-report.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault, Field, Form } from '../../parts/fields.tsx';
import { Icon } from '../../parts/icon.tsx';
import { attempt, beginImport, pasted, setPasted } from './import-attempt.ts';
import { type Destination, Preview } from './preview.tsx';

export function Importer(props: Destination): JSX.Element {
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
        <Field label={t('importer.pasteHere')} rows={4} value={pasted.value} onInput={setPasted} />
        <div class="row">
          <Button>{t('importer.readPasted')}</Button>
        </div>
      </Form>
      {now && !result && <p role="status">{t('importer.reading')}</p>}
      {result === 'unreadable' && <Refused words={t('importer.unreadable')} />}
      {result === 'no-importer' && <Refused words={t('importer.noImporter')} />}
      {now &&
        typeof result === 'object' &&
        (result.imported.ok || result.lineCount + result.columns.length > 0 ? (
          <Preview {...props} of={now} review={result} />
        ) : (
          <Refused words={refusalWords(result.imported.refusal)} />
        ))}
    </>
  );
}

/** On a phone it would be below the fold, and a refused file would seem to have done nothing. */
function Refused({ words }: { words: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div class="import-refusal" ref={box}>
      <Fault>{words}</Fault>
    </div>
  );
}
