import { Eye } from 'lucide';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { naming } from '../../../lib/text/twins.ts';
import { Button } from '../../parts/button.tsx';
import { Icon } from '../../parts/icon.tsx';
import type { Scene } from '../../state/scene.ts';
import { openSheet } from '../../state/sheet.ts';
import { watchersOnShow } from './standings.ts';

/** One line, however many they are. Several fold out from it. One's own watching has a banner. */
export function Watchers({ scene }: { scene: Scene }): JSX.Element | null {
  const watchers = watchersOnShow(scene).filter((id) => id !== scene.room.you);
  const [first] = watchers;
  if (first === undefined) return null;
  const line = naming('courtesies.watching', watchers.map(scene.name), 2);
  if (watchers.length === 1)
    return (
      <Button look="small quiet watchers" icon={Eye} onClick={() => openSheet({ name: 'player', id: first })}>
        {line}
      </Button>
    );
  return (
    <details class="watchers">
      <summary class="button small quiet">
        <Icon of={Eye} size={15} />
        <span>{line}</span>
      </summary>
      <ul class="row" aria-label={t('courtesies.watchers')}>
        {watchers.map((id) => (
          <li key={id}>
            <Button look="small" onClick={() => openSheet({ name: 'player', id })}>
              <bdi>{scene.name(id)}</bdi>
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
