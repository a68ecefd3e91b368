import type { Flaw, Place, Refusal, Skipped, Unused } from '../decks/import/result.ts';
import { t } from './language.ts';

const SAMPLES = 3;

/** Why a file gave no deck. */
export function refusalWords(r: Refusal): string {
  switch (r.kind) {
    case 'empty':
    case 'unknown-encoding':
    case 'too-deep':
    case 'newer-version':
    case 'unclear-columns':
    case 'unclear-values':
      return t(`importer.refusal.${r.kind}`);
    case 'too-big':
    case 'big-workbook':
      return t(`importer.refusal.${r.kind}`, { megabytes: r.limit / 1_000_000 });
    case 'too-many-cards':
    case 'too-wide':
      return t(`importer.refusal.${r.kind}`, r);
    case 'not-text':
      return t(`importer.refusal.not-text.${r.looksLike}`);
    case 'cut-off':
    case 'broken-json':
    case 'broken-yaml':
      return t(`importer.refusal.${r.kind}`, r);
    case 'open-quote':
      return t('importer.refusal.open-quote', r);
    case 'unclear-heading':
      return t('importer.refusal.unclear-heading', r);
    case 'needs-pile': {
      const titles = r.samples.slice(0, SAMPLES).map((verbatim) => t('importer.quoted', { verbatim }));
      return t('importer.refusal.needs-pile', { count: r.count, titles });
    }
    case 'no-cards':
      return t(
        ['json', 'yaml'].includes(r.format)
          ? 'importer.refusal.no-cards-in-json'
          : 'importer.refusal.no-cards',
      );
    case 'all-skipped':
      return t('importer.refusal.all-skipped', {
        count: r.count,
        place: where(r.first),
        reason: reason(r.first),
      });
  }
}

/** Where in its file something was left out. */
export function where({ place, excerpt }: Pick<Skipped, 'place' | 'excerpt'>): string {
  const name = placed('where', place);
  return excerpt ? t('importer.withExcerpt', { place: name, excerpt }) : name;
}

/** Why it was left out. */
export function reason(s: Flaw): string {
  switch (s.kind) {
    case 'repeat':
      return placed('repeats', s.first);
    case 'long-title':
    case 'long-note':
      return t(`importer.reason.${s.kind}`, s);
    case 'unknown-pile':
      return t('importer.reason.unknown-pile', s);
    default:
      return t(`importer.reason.${s.kind}`);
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
