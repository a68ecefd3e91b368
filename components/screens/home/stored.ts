import { useEffect, useState } from 'preact/hooks';
import { DRAFTS_KEY } from '../../../lib/store/drafts.ts';
import { hadFriends, type KeptRoom, loadKeptRooms } from '../../../lib/store/kept-rooms.ts';
import { loadLastRoom } from '../../../lib/store/last-room.ts';
import { onChange, type SetAside, setAsideRecords } from '../../../lib/store/records.ts';
import { VIEW_STATE_KEY } from '../../../lib/store/view-state.ts';

/** What the home screen shows from the store. */
export interface Stored {
  /** The rooms that there is a way back into. The likeliest is first, and then the latest. */
  rooms: KeptRoom[];
  /** One that the person has not been told of, with its room if that is among the above. */
  ending?: { why: string; room?: KeptRoom };
  setAside?: SetAside;
}

export async function loadStored(): Promise<Stored> {
  const [last, kept] = await Promise.all([loadLastRoom(), loadKeptRooms()]);
  const rooms = kept.filter(({ removed }) => !removed);
  const ending =
    last?.ending && !last.told
      ? { why: last.ending, room: rooms.find(({ id }) => id === last.id) }
      : undefined;
  const first = ending?.room ?? (rooms[0]?.practice ? rooms.find(hadFriends) : undefined);
  return {
    rooms: first ? [first, ...rooms.filter((room) => room !== first)] : rooms,
    ending,
    // Last, since reading the others may set something aside.
    setAside: (await setAsideRecords()).find(({ told }) => !told),
  };
}

export function useStored(): Stored {
  const [stored, setStored] = useState<Stored>({ rooms: [] });
  useEffect(() => {
    let loads = 0;
    const refresh = async (): Promise<void> => {
      const load = ++loads;
      const found = await loadStored();
      if (load === loads) setStored(found);
    };
    void refresh();
    return onChange((key) => key === DRAFTS_KEY || key === VIEW_STATE_KEY || void refresh());
  }, []);
  return stored;
}
