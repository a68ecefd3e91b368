// The web page's service worker. It answers only for its own copy's files, so copies can share a site.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst, StaleWhileRevalidate } from 'workbox-strategies';

/** The types for a worker cannot be loaded beside those for a page. */
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
};

const DEFAULTS_URL = new URL('defaults.json', location.href).href;
const PICTURES_URL = new URL('pictures/', location.href).href;
const LANGUAGES_URL = new URL('languages/', location.href).href;
/** The page is not drawn until it has its defaults. A later answer is kept for next time. */
const PATIENCE_SECONDS = 1;
/** A worker with a request still open cannot be replaced. */
const GIVE_UP_MS = 10_000;

const onlyRealDefaults: WorkboxPlugin = {
  async requestWillFetch() {
    const life = new AbortController();
    setTimeout(() => life.abort(), GIVE_UP_MS);
    return new Request(DEFAULTS_URL, { cache: 'no-cache', signal: life.signal });
  },
  // A proxy's error page, or a parked site's greeting, counts as no answer.
  async fetchDidSucceed({ response }) {
    if (response.ok && (await response.clone().json()).servers) return response;
    throw new Error(`${DEFAULTS_URL} holds no defaults.`);
  },
};

/** They are rewritten after the build, so no hash can stand for them. */
const defaults = new NetworkFirst({
  cacheName: 'windfall-defaults',
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [onlyRealDefaults],
});

// Not `cleanupOutdatedCaches`, which would delete the caches of copies in folders below this one.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(DEFAULTS_URL, defaults);
// Pictures are kept as they are seen. Offline, a card that has not been seen has a plain face.
registerRoute(
  ({ url }) => url.href.startsWith(PICTURES_URL),
  new StaleWhileRevalidate({ cacheName: 'windfall-pictures' }),
);
// And languages as they are used.
registerRoute(
  ({ url }) => url.href.startsWith(LANGUAGES_URL),
  new StaleWhileRevalidate({ cacheName: 'windfall-languages' }),
);
clientsClaim();

self.addEventListener('install', (event) => void defaults.handle({ event, request: DEFAULTS_URL }));
self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data === 'take-over') void self.skipWaiting();
});
