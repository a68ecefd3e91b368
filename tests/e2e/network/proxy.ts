import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import { SERVER } from '../support/nat.ts';

/** A reverse proxy that ends TLS and passes WebSockets on. `routes` gives a port for each prefix, which is stripped. */
export async function startProxy({ cert, key }, routes, ownPort = 0) {
  function route(url) {
    const [prefix, port] = Object.entries(routes).find(([start]) => url.startsWith(start)) ?? [];
    return port && { port, path: `/${url.slice(prefix.length)}` };
  }
  const proxy = createServer({ cert: readFileSync(cert), key: readFileSync(key) });
  proxy.on('request', ({ url, method, headers }, response) => {
    if (!route(url)) return response.writeHead(404).end();
    request({ host: '127.0.0.1', ...route(url), method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  proxy.on('upgrade', ({ url, rawHeaders }, socket) => {
    if (!route(url)) return socket.destroy();
    const { port, path } = route(url);
    const lines = rawHeaders.flatMap((name, at) => (at % 2 ? [] : `${name}: ${rawHeaders[at + 1]}`));
    const upstream = connect(port, '127.0.0.1');
    upstream.write([`GET ${path} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    pipeline(socket, upstream, socket, () => {});
  });
  await once(proxy.listen(ownPort, SERVER), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `https://${SERVER}:${proxy.address().port}${Object.keys(routes).at(-1)}`;
}
