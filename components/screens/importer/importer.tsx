import './importer.css';
import { FileUp } from 'lucide';
import type { JSX } from 'preact';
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
        <Field label={t('importer.pasteHere')} rows={4} value={pasted.value} onInput={setPasted}>
          <Button>{t('importer.readPasted')}</Button>
        </Field>
      </Form>
      {now && !result && <p role="status">{t('importer.reading')}</p>}
      {result === 'unreadable' && <Fault>{t('importer.unreadable')}</Fault>}
      {result === 'no-importer' && <Fault>{t('importer.noImporter')}</Fault>}
      {now &&
        typeof result === 'object' &&
        (result.imported.ok || result.lineCount + result.columns.length > 0 ? (
          <Preview {...props} of={now} review={result} />
        ) : (
          <Fault>{refusalWords(result.imported.refusal)}</Fault>
        ))}
    </>
  );
}
