import type { ViewPlatform } from '../../lib/platform/platform.ts';
import { mount } from '../mount.tsx';
import * as inRoom from './in-room.ts';

/** All that a game needs is in the first script. Fetched later it would be fifty files, and a popup would wait for each. */
export function startExtension(platform: ViewPlatform, page?: string | null): Promise<void> {
  return mount(platform, { loadInRoom: async () => inRoom, page });
}
