import './home.css';
import { useSignal } from '@preact/signals';
import { Bot, CircleHelp } from 'lucide';
import type { JSX } from 'preact';
import * as text from '../../lib/text/index.ts';
import { Apple } from '../parts/apple.tsx';
import { FACES } from '../parts/avatar.tsx';
import { Button } from '../parts/button.tsx';
import { Field, Form } from '../parts/fields.tsx';
import { Screen } from '../parts/screen.tsx';
import { Brand, Tools } from '../room/header.tsx';
import { openHelp, openProfile } from '../sheets.ts';
import { draft, setDraft, settings } from '../state.ts';
import { faults, join, start, typedName } from './entering.tsx';
import { HomeNotices } from './notices.tsx';

export function Home(): JSX.Element {
  const watching = useSignal(false);
  const invite = draft('invite') ?? '';
  const type = (field: 'name' | 'invite') => (value: string) => {
    setDraft(field, value);
    faults.value = { ...faults.value, [field]: undefined };
  };
  return (
    <Screen heading={<Brand />} tools={<Tools />}>
      <div class="hero">
        <div class="fan" aria-hidden="true">
          {text.home.sample.map((title) => (
            <div key={title}>
              <Apple plain />
              {title}
            </div>
          ))}
        </div>
        <p>{text.home.tagline}</p>
      </div>
      <HomeNotices />
      <Form onSubmit={() => (invite ? join(watching.value) : start('online'))}>
        <Field
          label={text.home.yourName}
          value={typedName()}
          onInput={type('name')}
          fault={faults.value.name}
        >
          <button
            type="button"
            class="avatar"
            aria-label={text.home.pickFace}
            title={text.home.pickFace}
            onClick={openProfile}
          >
            {FACES[settings.value.avatar ?? -1] ?? '🙂'}
          </button>
        </Field>
        <Button look={invite ? '' : 'main'} onClick={() => start('online')}>
          {text.home.start}
        </Button>
      </Form>
      <p class="divider muted">{text.home.or}</p>
      <Form onSubmit={() => join(watching.value)}>
        <Field
          label={text.home.codeField}
          placeholder={text.home.codeExample}
          value={invite}
          onInput={type('invite')}
          fault={faults.value.invite}
        >
          <Button look={invite ? 'go' : ''}>{text.home.join}</Button>
        </Field>
        <label class="tick muted">
          <input
            type="checkbox"
            checked={watching.value}
            onChange={(event) => {
              watching.value = event.currentTarget.checked;
            }}
          />
          {text.home.watchOnly}
        </label>
      </Form>
      <div class="row home-links">
        <Button look="small quiet" icon={Bot} onClick={() => start('practice')}>
          {text.home.practice}
        </Button>
        <Button look="small quiet" icon={CircleHelp} onClick={openHelp}>
          {text.common.howToPlay}
        </Button>
      </div>
    </Screen>
  );
}
