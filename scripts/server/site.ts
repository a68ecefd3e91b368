import { randomUUID } from 'node:crypto';
import { resolve, sep } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import express from 'express';
import type { Defaults } from '../../lib/platform/defaults.ts';
import { HTTP_LIMITS } from './limits.ts';

export interface SitePlan {
  defaults: Defaults;
  pageFolder?: string;
  health(): object;
}

/** It packs a script 6% smaller than the usual 4. Above it, little is gained until it takes too long for each request. */
const BROTLI_QUALITY = 5;
const ASK_AGAIN = 'no-cache';
const FOR_EVER = 'public, max-age=31536000, immutable';

/** A file in `assets` has a hash of its content in its name. Any other may change with the next build. */
function pageFiles(folder: string): express.Handler {
  const hashed = resolve(folder, 'assets') + sep;
  return express.static(folder, {
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith(hashed) ? FOR_EVER : ASK_AGAIN),
  });
}

/** A compressor takes megabytes for as long as its client cares to read. In a crowd, the rest go uncompressed. */
function boundedCompression(): express.Handler {
  const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } } });
  let underWay = 0;
  return (request, response, next) => {
    if (underWay >= HTTP_LIMITS.compressedAtOnce) return next();
    underWay++;
    response.once('close', () => underWay--);
    compress(request, response, next);
  };
}

/** What a PeerServer answers over HTTP. A PeerJS client with no id of its own asks for one. */
function brokerRoutes(): express.Router {
  const forKey = express
    .Router()
    .get('/id', (_, response) => void response.send(randomUUID()))
    .get('/peers', (_, response) => void response.sendStatus(401));
  return express
    .Router()
    .use((request, response, next) => {
      response.set('Access-Control-Allow-Origin', request.headers.origin ?? '*').vary('Origin');
      next();
    })
    .get('/', (_, response) => void response.json({ name: 'PeerJS Server' }))
    .use('/:key', forKey);
}

/** Express's own handler shows the stack to the client, and logs it. */
const statusOnly: express.ErrorRequestHandler = (error, _request, response, _next) => {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // They describe the file that is not being sent, and could have the error kept for ever.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.set(error.headers ?? {}).sendStatus(error.status ?? 500);
};

/** Everything that is not a WebSocket. */
export function createSite({ defaults, pageFolder, health }: SitePlan): express.Express {
  const app = express().disable('x-powered-by').disable('query parser');
  app.get('/health', (_, response) => void response.set('Cache-Control', 'no-store').json(health()));
  app.use(boundedCompression());
  app.get('/defaults.json', (_, response) => void response.set('Cache-Control', ASK_AGAIN).json(defaults));
  if (pageFolder) app.use(pageFiles(pageFolder));
  return app.use(brokerRoutes(), statusOnly);
}
