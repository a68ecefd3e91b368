import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { fieldsOf, readFields, type ServerFields } from '../../../lib/link/server-fields.ts';
import { sameServers } from '../../../lib/link/servers.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Button } from '../../parts/button.tsx';
import { Fault, Field, Form } from '../../parts/fields.tsx';
import { Toggle } from '../../parts/option.tsx';
import { drafts, setDraft } from '../../state/drafts.ts';
import { toast } from '../../state/messages.ts';
import { changeSettings, defaults, pageUrl, servers, settings } from '../../state/settings.ts';

const BOXES = ['broker', 'relay', 'stun', 'turn', 'username', 'credential', 'pageUrl'] as const;
const EXAMPLES = {
  broker: 'wss://example.org/',
  relay: 'wss://example.org/relay',
  stun: 'stun:example.org:3478',
  turn: 'turns:example.org:443?transport=tcp',
  username: '',
  credential: '',
  pageUrl: 'https://example.org/windfall/',
};

/** These are copied in from elsewhere, and the popup closes each time, so the form is a draft until it is saved. */
export function ServerForm(): JSX.Element {
  const fault = useSignal<Phrase | undefined>(undefined);
  const fields = { ...fieldsOf(servers.value, pageUrl.value), ...drafts.value.servers };
  const edit = (changes: Partial<ServerFields>): void => setDraft('servers', { ...fields, ...changes });

  async function save(given: ServerFields): Promise<void> {
    const read = readFields(given, settings.value.publicRelay);
    fault.value = typeof read === 'string' ? phrase(`connection.faults.${read}`) : undefined;
    if (typeof read === 'string') return;
    const usual = defaults.value;
    // What equals the default is stored as "the default", and so follows it if a later release changes it.
    const isUsual = sameServers(read.servers, usual.servers) && !read.servers.relayOnly;
    const changes = {
      servers: isUsual ? null : read.servers,
      pageUrl: read.pageUrl === usual.pageUrl ? null : read.pageUrl,
    };
    if (!(await changeSettings(changes))) return;
    setDraft('servers', undefined);
    toast(phrase('connection.servers.saved'));
  }

  return (
    <Form onSubmit={() => save(fields)}>
      <p class="muted">{t('connection.servers.note')}</p>
      <p class="muted">{t('connection.servers.kinds')}</p>
      {BOXES.map((box) => (
        <Field
          key={box}
          label={t(`connection.servers.${box}`)}
          placeholder={EXAMPLES[box]}
          value={fields[box]}
          onInput={(value) => edit({ [box]: value })}
        />
      ))}
      <Toggle
        {...entry('connection.servers.relayOnly')}
        on={fields.relayOnly}
        onChange={(relayOnly) => edit({ relayOnly })}
      />
      <Fault>{fault.value?.()}</Fault>
      <div class="row">
        <Button look="grow" onClick={() => save(fieldsOf(defaults.value.servers, defaults.value.pageUrl))}>
          {t('connection.servers.reset')}
        </Button>
        <Button look="go grow">{t('common.save')}</Button>
      </div>
    </Form>
  );
}
