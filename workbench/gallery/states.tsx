import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { addressWith, controls } from './controls.ts';

export const inWords = (name: string): string => name.replaceAll('-', ' ').replace('/', ': ');

function frameAddress(id: string): string {
  const { lang } = controls.value;
  return `frame.html?state=${id}&lang=${lang}`;
}

/** A frame holds a whole app, so it exists only while it is in sight. Being inert, it cannot take the focus. */
export function Thumbnail({ id }: { id: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const isInSight = useSignal(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      isInSight.value = Boolean(entries.at(-1)?.isIntersecting);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <a class="thumbnail" href={addressWith({ state: id })}>
      <span>{inWords(id.replace(/.*\//, ''))}</span>
      <div ref={box} class="glass">
        {isInSight.value && <iframe title={id} src={frameAddress(id)} inert />}
      </div>
    </a>
  );
}

export function Alone({ id, among }: { id: string; among: string[] }): JSX.Element {
  const place = among.indexOf(id);
  const neighbour = (step: number): string =>
    addressWith({ state: among.at((place + step) % among.length) ?? id });
  return (
    <section class="alone">
      <h2>{inWords(id)}</h2>
      <p>
        <a href={neighbour(-1)}>← Previous</a>
        <a href={neighbour(1)}>Next →</a>
        <a href={frameAddress(id)}>Without the gallery</a>
      </p>
      <div class="glass">
        <iframe title={id} src={frameAddress(id)} />
      </div>
    </section>
  );
}
