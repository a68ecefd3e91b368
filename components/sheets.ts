import { openSheet } from './parts/sheet.tsx';

// The sheets whose code is fetched only when they are opened, since a game can be played without them.

export const openHouseRules = async (): Promise<void> =>
  openSheet((await import('./lobby/house-rules.tsx')).HouseRules);
export const openDecks = async (): Promise<void> =>
  openSheet((await import('./decks/room-decks.tsx')).RoomDecks);
export const openHistory = async (): Promise<void> =>
  openSheet((await import('./results/history.tsx')).History);
export const openHelp = async (): Promise<void> =>
  openSheet((await import('./pages/how-to-play.tsx')).HowToPlay);
export const openSettings = async (): Promise<void> =>
  openSheet((await import('./settings/settings.tsx')).SettingsSheet);
export const openCheck = async (): Promise<void> =>
  openSheet((await import('./settings/check.tsx')).CheckSheet);
export const openPairing = async (): Promise<void> =>
  openSheet((await import('./settings/pairing.tsx')).PairingSheet);
export const openMenu = async (): Promise<void> => openSheet((await import('./room/menu.tsx')).Menu);
export const openProfile = async (): Promise<void> =>
  openSheet((await import('./room/profile.tsx')).ProfileSheet);

export async function openPlayer(id: number): Promise<void> {
  openSheet((await import('./room/player.tsx')).playerSheet(id));
}
