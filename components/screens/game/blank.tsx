import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../../lib/core/limits.ts';
import { longerThan, plainText } from '../../../lib/core/plain-text.ts';
import { t } from '../../../lib/text/language.ts';
import { Field, Form } from '../../parts/fields.tsx';
import { type Blank, typedOn, withWords } from '../../state/blanks.ts';
import { changeDrafts, drafts } from '../../state/drafts.ts';
import type { Scene } from '../../state/scene.ts';

const isTooLong = (typed: string): boolean => longerThan(plainText(typed), LIMITS.blank);

/** What is written on the blank so far, or '' if it will not do. */
export function blankText(scene: Scene, blank: Blank): string {
  const typed = typedOn(blank, drafts.value, scene);
  return isTooLong(typed) ? '' : plainText(typed);
}

export function BlankField({ scene, blank }: { scene: Scene; blank: Blank }): JSX.Element {
  const typed = typedOn(blank, drafts.value, scene);
  const box = useRef<HTMLDivElement>(null);
  // Not a view that the person is not using: it must not take the keyboard from their call.
  useEffect(() => void (document.hasFocus() && box.current?.querySelector('input')?.focus()), []);
  return (
    <div ref={box}>
      <Form onSubmit={() => document.querySelector<HTMLElement>('[data-main]')?.click()}>
        <Field
          label={t('game.writeHere')}
          value={typed}
          fault={isTooLong(typed) ? t('game.blankTooLong', LIMITS) : undefined}
          onInput={(value) => changeDrafts((old) => withWords(blank, value, old, scene))}
        />
      </Form>
    </div>
  );
}
