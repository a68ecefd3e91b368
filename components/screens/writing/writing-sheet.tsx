import './writing.css';
import { Shuffle } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Card, Pile } from '../../../lib/decks/card.ts';
import { youHost } from '../../../lib/room/view.ts';
import { type Phrase, phrase, t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { IconButton } from '../../parts/button.tsx';
import { Toggle } from '../../parts/option.tsx';
import { ifAllowed, isOffered, obstacleTo, refusalNow, whyNot } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { drafts } from '../../state/drafts.ts';
import { toast } from '../../state/messages.ts';
import { ask, askAndWait } from '../../state/requests.ts';
import { focusTitle } from '../decks/card-fields.tsx';
import { CardForm } from '../decks/card-form.tsx';
import { PickerPlace } from '../decks/picking.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { CardEdit, editUnderWay } from './card-edit.tsx';
import { ideaFor, nextIdea } from './ideas.ts';
import { WrittenLists } from './written-lists.tsx';

/** The room's own cards. They are written in the lobby, and in a game can only be read and struck. */
export function WritingSheet(): JSX.Element | null {
  const { view, written } = snapshot.value;
  const edit = editUnderWay();
  useLayoutEffect(() => focusTitle(document.querySelector('dialog[open]')), [edit?.was.title]);
  if (!view) return null;
  const [isOpen, mixes] = [isOffered('addCard'), youHost(view.room) && !view.game];
  return (
    <>
      <PickerPlace />
      <Sheet title={t(isOpen ? 'writing.title' : 'writing.ourCards')}>
        {edit ? <CardEdit draft={edit} /> : isOpen && <NewCard />}
        <p class="muted">
          <span role="status">{t('writing.total', { count: written.count })}</span>{' '}
          {isOpen && !youHost(view.room) && t('writing.surprise')}
        </p>
        {mixes && <PolicySwitch name="nameCards" />}
        <WrittenLists />
        {mixes && <PolicySwitch name="openDeck" />}
      </Sheet>
    </>
  );
}

function NewCard(): JSX.Element {
  const refusal = refusalNow('addCard');
  return (
    <>
      <div class="idea-line">
        <strong aria-live="polite">{ideaFor(drafts.value.card?.pile ?? 'red')}</strong>
        <IconButton icon={Shuffle} label={t('writing.anotherIdea')} onClick={nextIdea} />
      </div>
      <CardForm add={addCard} obstacle={refusal && whyNot(refusal)} />
    </>
  );
}

async function addCard(pile: Pile, card: Card): Promise<Phrase | undefined> {
  const refusal = await askAndWait({ type: 'addCard', pile, card });
  if (refusal) return whyNot(refusal);
  toast(phrase('writing.added'));
  nextIdea();
  return undefined;
}

function PolicySwitch({ name }: { name: 'nameCards' | 'openDeck' }): JSX.Element {
  return (
    <Toggle
      {...entry(`writing.${name}`)}
      on={snapshot.value.view?.room.policy[name] ?? false}
      obstacle={obstacleTo('setPolicy')}
      onChange={(on) => ifAllowed('setPolicy', () => ask({ type: 'setPolicy', policy: { [name]: on } }))}
    />
  );
}
