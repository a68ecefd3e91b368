import { vi } from 'vitest';

/** Every write fails from now on, until the spy that this returns is restored. */
export function fillDisk() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    this.transaction.abort();
  });
}
