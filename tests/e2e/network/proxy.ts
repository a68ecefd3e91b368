import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import { SERVER } from '../support/nat.ts';

/** A reverse proxy that ends TLS, strips `prefix`, passes WebSockets on, and refuses every other path. */
export async function startProxy({ cert, key }, prefix, port) {
  const inner = (url) => url.startsWith(prefix) && url.slice(prefix.length - 1);
  const proxy = createServer({ cert: readFileSync(cert), key: readFileSync(key) });
  proxy.on('request', ({ url, method, headers }, response) => {
    if (!inner(url)) return response.writeHead(404).end();
    request({ host: '127.0.0.1', port, path: inner(url), method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (!inner(url)) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    const upstream = connect(port, '127.0.0.1');
    upstream.write([`GET ${inner(url)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    pipeline(socket, upstream, socket, () => {});
  });
  await once(proxy.listen(0, SERVER), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `https://${SERVER}:${proxy.address().port}${prefix}`;
}
