import './built-ins.ts';
// The module alone: its `stable` entry would bring a whole URL parser, which every supported browser has.
import 'core-js/modules/web.url.can-parse.js';
// @ts-expect-error: the package has no types for its browser half.
import hasPseudo from 'css-has-pseudo/browser';

/** Call once every style sheet is here. It walks all their rules, even where it has nothing to do. */
export function polyfillHas(): void {
  hasPseudo(document, { observedAttributes: ['open'] });
}

// core-js leaves this one out.
AbortSignal.timeout ??= (ms) => {
  const timer = new AbortController();
  setTimeout(() => timer.abort(new DOMException('The operation timed out.', 'TimeoutError')), ms);
  return timer.signal;
};
