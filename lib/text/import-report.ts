import type { Flaw, Place, Refusal, Skipped, Unused } from '../decks/import/result.ts';
import { t } from './language.ts';

const SAMPLES = 3;

/** Why a file gave no deck. */
export function refusalWords(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'empty':
    case 'unknown-encoding':
    case 'too-deep':
    case 'newer-version':
    case 'unclear-columns':
    case 'unclear-values':
      return t(`importer.refusal.${refusal.kind}`);
    case 'too-big':
    case 'big-workbook':
      return t(`importer.refusal.${refusal.kind}`, { megabytes: refusal.limit / 1_000_000 });
    case 'too-many-cards':
    case 'too-wide':
      return t(`importer.refusal.${refusal.kind}`, refusal);
    case 'not-text':
      return t(`importer.refusal.not-text.${refusal.looksLike}`);
    case 'cut-off':
    case 'broken-json':
    case 'broken-yaml':
      return t(`importer.refusal.${refusal.kind}`, refusal);
    case 'open-quote':
      return t('importer.refusal.open-quote', refusal);
    case 'unclear-heading':
      return t('importer.refusal.unclear-heading', refusal);
    case 'needs-pile': {
      const titles = refusal.samples.slice(0, SAMPLES).map((verbatim) => t('importer.quoted', { verbatim }));
      return t('importer.refusal.needs-pile', { count: refusal.count, titles });
    }
    case 'no-cards':
      return t(
        ['json', 'yaml'].includes(refusal.format)
          ? 'importer.refusal.no-cards-in-json'
          : 'importer.refusal.no-cards',
      );
    case 'all-skipped':
      return t('importer.refusal.all-skipped', {
        count: refusal.count,
        place: where(refusal.first),
        reason: reason(refusal.first),
      });
  }
}

/** Where in its file something was left out. */
export function where({ place, excerpt }: Pick<Skipped, 'place' | 'excerpt'>): string {
  const name = placed('where', place);
  return excerpt ? t('importer.withExcerpt', { place: name, excerpt }) : name;
}

/** Why it was left out. */
export function reason(flaw: Flaw): string {
  switch (flaw.kind) {
    case 'repeat':
      return placed('repeats', flaw.first);
    case 'long-title':
    case 'long-note':
      return t(`importer.reason.${flaw.kind}`, flaw);
    case 'unknown-pile':
      return t('importer.reason.unknown-pile', flaw);
    default:
      return t(`importer.reason.${flaw.kind}`);
  }
}

export function unusedWords(unused: Unused): string {
  return t(`importer.unused.${unused.kind}`, unused);
}

function placed(message: 'where' | 'repeats', place: Place): string {
  switch (place.kind) {
    case 'line':
      return t(`importer.${message}.line`, place);
    case 'row':
      return place.sheet ? t(`importer.${message}.rowOfSheet`, place) : t(`importer.${message}.row`, place);
    case 'item':
      return place.list ? t(`importer.${message}.itemOfList`, place) : t(`importer.${message}.item`, place);
  }
}
