import { Pencil } from 'lucide';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { Icon } from '../../parts/icon.tsx';
import { Picture } from '../../parts/picture.tsx';
import { pictureOf } from '../../state/pictures.ts';
import { openPicker } from './picking.tsx';
import { pictureName } from './picture-name.ts';
import type { Picking } from './picture-picker.tsx';

/** A card's picture as the table will see it. Pressing it opens the picker. */
export function PictureButton({ label, ...picking }: Picking & { label: string }): JSX.Element {
  const shown = pictureOf(picking.pile, picking.card);
  const origin = shown === picking.card.picture ? 'isChosen' : 'isSuggested';
  return (
    <button
      type="button"
      class="picture-button"
      aria-label={label}
      aria-haspopup="dialog"
      title={shown ? t(`decks.picture.${origin}`, { drawings: pictureName(shown) }) : t('decks.picture.none')}
      onClick={({ currentTarget }) => openPicker(picking, currentTarget)}
    >
      <Picture of={shown} />
      <span class="pencil">
        <Icon of={Pencil} size={10} />
      </span>
    </button>
  );
}
