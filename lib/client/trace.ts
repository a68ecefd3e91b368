import { systemClock } from '../core/clock.ts';
import type { Finding } from '../link/check.ts';
import type { TraceEvent } from '../room/connection/trace.ts';
import { appendTrace, type TraceLine } from '../store/trace.ts';

/** Late enough to stay out of a join's way, and soon enough to beat the client's closing. */
const SAVE_AFTER_MS = 1_000;

/** Returns the way to record an event. A burst of them is stored in one write. */
export function traceRecorder(): (event: TraceEvent) => void {
  const unsaved: TraceLine[] = [];
  return (event) => {
    const isFirst = unsaved.push({ at: Date.now(), text: lineOf(event) }) === 1;
    if (isFirst) systemClock.after(SAVE_AFTER_MS, () => void appendTrace(unsaved.splice(0)));
  };
}

/** For whoever mends the code, so it is in the code's own words whatever the person's language. */
export function bugReport(trace: TraceLine[], check: Finding[], browser: string): string {
  return [
    browser,
    ...check.map(({ step, result }) => `check ${step}=${result}`),
    ...trace.map(({ at, text }) => `${new Date(at).toISOString()} ${text}`),
  ].join('\n');
}

function lineOf({ of, ...details }: TraceEvent): string {
  const known = Object.entries(details).filter(([, value]) => value !== undefined);
  return [of, ...known.map(([name, value]) => `${name}=${value}`)].join(' ');
}
