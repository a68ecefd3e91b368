export const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** True of more than half of the items, and so false when there are none. */
export function mostly<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
