import './built-ins.ts';
// The module alone: its `stable` entry would bring a whole URL parser, which every supported browser has.
import 'core-js/modules/web.url.can-parse.js';
// @ts-expect-error: the package has no types for its browser half.
import hasPseudo from 'css-has-pseudo/browser';

// Where it has nothing to do it would still walk every style rule first, for a sixth of a second on a poor phone.
if (!CSS.supports('selector(:has(*))')) hasPseudo(document, { observedAttributes: ['open'] });

// core-js leaves this one out.
AbortSignal.timeout ??= (ms) => {
  const timer = new AbortController();
  setTimeout(() => timer.abort(new DOMException('The operation timed out.', 'TimeoutError')), ms);
  return timer.signal;
};
