export type Row<T> = [keys: string[], value: T];

/** Lists each value under all of its keys. */
export function indexed<T>(rows: Row<T>[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const [keys, value] of rows) {
    for (const key of keys) if (!index.get(key)?.push(value)) index.set(key, [value]);
  }
  return index;
}
