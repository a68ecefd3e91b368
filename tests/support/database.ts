import 'fake-indexeddb/auto';
import { clear, createStore, entries, setMany } from 'idb-keyval';

// The store as it lies on disk, beneath the code that is being tested.
const raw = createStore('windfall', 'records');

export const wipe = () => clear(raw);
export const putRaw = (records) => setMany(Object.entries(records), raw);
export const allRaw = async () => Object.fromEntries(await entries(raw));
