import type { Gap } from './data.ts';

/** A feature that may be lacking, and the places where that does no harm. */
type Accepted = Record<string, RegExp>;

const ANYWHERE = /./;
/** The service worker, which lies outside `assets`, has no polyfills. */
const PAGE_OR_WORKER = /^(assets\/|[\w-]+\.html)/;
const PAGE = /^(assets\/(?![^:]*\.worker)|[\w-]+\.html)/;

/** Supplied by `lib/platform/web/polyfills.ts`. A browser test deletes them, and sees them come back. */
const POLYFILLED: Accepted = {
  '.toReversed()': PAGE_OR_WORKER,
  '.toSorted()': PAGE_OR_WORKER,
  '.toSpliced()': PAGE_OR_WORKER,
  '.with()': PAGE_OR_WORKER,
  'AbortSignal.timeout': PAGE,
  'URL.canParse': PAGE,
  ':has': PAGE,
};

/** The code looks for these before it uses them. */
const GUARDED: Accepted = {
  'navigator.wakeLock': /wakeLock\?\./,
  'navigator.canShare': /canShare\?\./,
  // Offered only where `canShare` has said yes.
  'navigator.share': /share\(\{files:/,
  documentPictureInPicture: /requestWindow/,
  // The stage's button is drawn only where the first of these is true.
  'document.fullscreenEnabled': /fullscreenEnabled&&/,
  'document.fullscreenElement': /fullscreenElement\?/,
  'document.exitFullscreen': /fullscreenElement\?/,
  '.requestFullscreen()': /screenElement\?/,
  // Preact.
  '.moveBefore()': /moveBefore&&/,
  // Signals, which sets and reads one key, be it `undefined`, and the MQTT client.
  'Symbol.dispose': /\[Symbol\.dispose\](=|&&)|Symbol\.dispose\|\|/,
  // The hash library.
  'Uint8Array.fromHex': /typeof Uint8Array\.fromHex|if\([\w$]+\)try\{return Uint8Array\.fromHex/,
  '.yield()': /scheduler\?\.yield==/,
  // The MQTT client, which brings its own `nextTick`.
  'Symbol.asyncDispose': /Symbol\.asyncDispose\|\|/,
  'console.exception': /console\.exception&&/,
  setImmediate: /setImmediate\|\||nextTick!="function"&&|setImmediate<`u`\?/,
  // The importer's YAML, zip and Excel readers. The last also looks for `setImmediate`.
  'Error.captureStackTrace': /captureStackTrace&&/,
  // FormatJS.
  '.getHourCycles()': /getHourCycles\?\./,
};

/** Without these, something looks plainer and works the same. */
const DECORATIVE: Accepted = {
  rotate: ANYWHERE,
  scale: ANYWHERE,
  translate: /@keyframes|\.seats.* \.tag|\.spread .* \.card\b/,
  'color-mix()': /box-shadow:|\.key \| border:/,
  'scrollbar-width': ANYWHERE,
  'user-select: all': ANYWHERE,
  'text-wrap': /\.title/,
  'word-break: auto-phrase': ANYWHERE,
};

/** Only devices with a pointer, a touch screen or forced colours have a use for these. */
const NOT_NEEDED: Accepted = {
  'cursor: pointer': ANYWHERE,
  'cursor: default': ANYWHERE,
  resize: ANYWHERE,
  '-webkit-tap-highlight-color': ANYWHERE,
  '@media (forced-colors)': ANYWHERE,
  'forced-color-adjust': ANYWHERE,
};

export const ACCEPTED = new Map(Object.entries({ ...POLYFILLED, ...GUARDED, ...DECORATIVE, ...NOT_NEEDED }));

export function isAccepted({ feature, where }: Gap): boolean {
  return ACCEPTED.get(feature)?.test(where) ?? false;
}
