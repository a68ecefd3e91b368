import type { OverlayWords } from '../../lib/text/overlay.ts';
import { followFullScreen } from './overlay-full-screen.ts';

// This runs in somebody else's page, under its CSP and Trusted Types: so no markup, and styles set one by one.
// The closed shadow root keeps the frame's address, with its pass, from the page's scripts.
// Its place and size are physical, as the pointer's are, whichever way that page's text runs.

const BAR = 30;
const LEAST = { width: 320, height: 240 };
const KEY_STEP = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SLAB =
  'position:fixed;inset:auto;margin:0;padding:0;border:0;border-radius:14px;background:#2a201b;color:#fbf4e8;box-shadow:0 10px 40px #0007';
/** Keys and clicks in the frame never reach the page. These are the ones on its handles, which a call's stage would act on. */
const KEPT_FROM_PAGE = ['keydown', 'keyup', 'keypress', 'pointerdown', 'mousedown', 'click', 'dblclick'];
const BUTTON = `height:${BAR}px;width:${BAR}px;padding:0;border:0;background:none;color:inherit;font:600 14px system-ui;cursor:pointer;touch-action:none;outline-offset:-3px`;

/** Floats the game over the page. Returns what takes it away again. If the page destroys it, it is `lost`. */
export function showOverlay(
  address: string,
  words: OverlayWords,
  { closed, lost }: Record<'closed' | 'lost', () => void>,
): () => void {
  const life = new AbortController();
  const place = {
    left: innerWidth - 380,
    top: 20,
    width: 360,
    height: Math.min(640, innerHeight - 40),
    collapsed: false,
  };
  const holder = make('div', 'all:initial;display:contents');
  // Its backdrop inherits this, and would otherwise dim the call.
  const dialog = make('dialog', 'display:contents;visibility:hidden');
  const box = make('div', `${SLAB};z-index:2147483647;display:grid;overflow:hidden;visibility:visible`);
  // Below the browser's own notice of full screen.
  const note = make(
    'div',
    `${SLAB};top:150px;right:20px;max-width:320px;padding:12px 16px;font:15px system-ui`,
  );
  Object.assign(note, { textContent: words.behind, dir: 'auto' });
  dialog.lang = note.lang = words.lang;
  for (const part of [box, note]) part.popover = 'manual';
  const bar = make('div', 'display:flex');
  const frame = Object.assign(make('iframe', 'width:100%;height:100%;border:0'), {
    title: words.name,
    allow: 'clipboard-write',
    src: address,
  });
  const mover = button(words.name, words.move, 'flex:1;padding:0 12px;text-align:start;cursor:move');
  const folder = button('–', words.collapse);
  const closer = button('✕', words.close);
  const sizer = button(
    '◢',
    words.resize,
    'position:absolute;right:0;bottom:0;width:24px;height:24px;color:#8f8072;font-size:10px;cursor:nwse-resize',
  );

  function draw(): void {
    const between = (least: number, value: number, most: number): number =>
      Math.max(least, Math.min(value, most));
    place.width = between(LEAST.width, place.width, innerWidth);
    place.height = between(LEAST.height, place.height, innerHeight);
    const height = place.collapsed ? BAR : place.height;
    place.left = between(0, place.left, innerWidth - place.width);
    place.top = between(0, place.top, innerHeight - height);
    Object.assign(box.style, {
      left: `${place.left}px`,
      top: `${place.top}px`,
      width: `${place.width}px`,
      height: `${height}px`,
      gridTemplateRows: `${BAR}px 1fr`,
    });
    for (const part of [frame, sizer]) part.style.display = place.collapsed ? 'none' : 'block';
    folder.ariaExpanded = String(!place.collapsed);
  }

  function steer(handle: HTMLElement, across: 'left' | 'width', down: 'top' | 'height'): void {
    const shift = (x: number, y: number): void => {
      place[across] += x;
      place[down] += y;
      draw();
    };
    let last = { x: 0, y: 0 };
    handle.addEventListener('pointerdown', (event) => {
      handle.setPointerCapture(event.pointerId);
      last = event;
    });
    handle.addEventListener('pointermove', (event) => {
      if (handle.hasPointerCapture(event.pointerId)) shift(event.x - last.x, event.y - last.y);
      last = event;
    });
    handle.addEventListener('keydown', (event) => {
      const [x, y] = ARROWS[event.key] ?? [];
      if (x === undefined || y === undefined) return;
      event.preventDefault();
      shift(x * KEY_STEP, y * KEY_STEP);
    });
  }

  function close(): void {
    life.abort();
    holder.remove();
    closed();
  }

  steer(mover, 'left', 'top');
  steer(sizer, 'width', 'height');
  folder.addEventListener('click', () => {
    place.collapsed = !place.collapsed;
    draw();
  });
  closer.addEventListener('click', close);
  for (const type of KEPT_FROM_PAGE) box.addEventListener(type, (event) => event.stopPropagation());
  addEventListener('resize', draw, life);
  frame.addEventListener('load', () => frame.focus());

  bar.append(mover, folder, closer);
  box.append(bar, frame, sizer);
  dialog.append(box);
  holder.attachShadow({ mode: 'closed' }).append(dialog, note);
  draw();
  document.documentElement.append(holder);
  followFullScreen({ holder, dialog, box, frame, note }, life, lost);
  return close;
}

function make<K extends keyof HTMLElementTagNameMap>(tag: K, style: string): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
}

function button(face: string, label: string, style = ''): HTMLButtonElement {
  return Object.assign(make('button', `${BUTTON};${style}`), {
    textContent: face,
    title: label,
    ariaLabel: label,
  });
}
