// A figure is `{name, value, target, met}`. Its name gives the unit. A missed `required` one fails the run.

const rounded = (value) => Number(value.toFixed(Math.abs(value) < 100 ? 2 : 0));

function held(words, holds) {
  return (name, value, limit, { required = false } = {}) => ({
    name,
    value: rounded(value),
    target: rounded(limit),
    met: holds(value, limit),
    words,
    required,
  });
}

export const under = held('under', (value, limit) => value < limit);
export const atMost = held('at most', (value, limit) => value <= limit);
export const atLeast = held('at least', (value, limit) => value >= limit);

/** For comparison only: there is nothing to miss. */
export const noted = (name, value) => ({ name, value: rounded(value), target: null, met: true });

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function tableOf(figures) {
  const number = (value) => value.toLocaleString('en-GB');
  const width = Math.max(...figures.map(({ name }) => name.length));
  const line = (name, value, target, met) =>
    `${name.padEnd(width)}  ${value.padStart(9)}  ${target.padEnd(16)}  ${met}`.trimEnd();
  const rows = figures.map(({ name, value, target, met, words }) => {
    const shown = value === null ? 'failed' : number(value);
    if (target === null) return line(name, shown, '', '');
    return line(name, shown, `${words} ${number(target)}`, met ? 'yes' : 'NO');
  });
  return [line('Figure', 'Value', 'Target', 'Met'), ...rows].join('\n');
}
