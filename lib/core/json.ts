type Fields = Record<string, unknown>;

/** Nothing, if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The fields whose values differ. With nothing before, that is all of them. */
export function changedFields(before: object | null | undefined, after: object): Fields {
  const [old, now] = [(before ?? {}) as Fields, after as Fields];
  const changed: Fields = {};
  for (const name in now) if (!same(old[name], now[name])) changed[name] = now[name];
  return changed;
}

/** Whether two values would be the same as JSON. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  const [one, other] = [a as Fields, b as Fields];
  for (const key in one) if (!same(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}
