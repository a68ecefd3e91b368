import { h, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type WantedSheet, wantedSheet } from '../state/sheet.ts';

/** Draws the sheet that is wanted, once its code is here. One that opens another stays until then. */
export function Sheets(): JSX.Element | null {
  const wanted = wantedSheet.value;
  const [drawn, setDrawn] = useState<JSX.Element | null>(null);
  useLayoutEffect(() => {
    if (wanted) void draw(wanted).then((sheet) => wantedSheet.peek() === wanted && setDrawn(sheet));
    else setDrawn(null);
  }, [wanted]);
  return wanted && drawn;
}

/** Their code is loaded only when they are opened, which keeps it out of the first screen's way. */
async function draw(sheet: WantedSheet): Promise<JSX.Element> {
  switch (sheet.name) {
    case 'invite':
      return h((await import('./lobby/invite-sheet.tsx')).InviteSheet, {});
    case 'confirm':
      return h((await import('./shared/confirm-sheet.tsx')).ConfirmSheet, sheet);
    case 'copy-by-hand':
      return h((await import('./shared/copy-by-hand.tsx')).CopyByHandSheet, sheet);
    case 'other-servers':
      return h((await import('./home/other-servers.tsx')).OtherServersSheet, sheet);
    case 'player':
      return h((await import('./room/player.tsx')).PlayerSheet, { id: sheet.id });
    case 'menu':
      return h((await import('./room/menu.tsx')).Menu, {});
    case 'profile':
      return h((await import('./room/profile.tsx')).ProfileSheet, {});
    case 'house-rules':
      return h((await import('./lobby/house-rules.tsx')).HouseRules, {});
    case 'page-guide':
      return h((await import('./lobby/page-guide.tsx')).PageGuide, {});
    case 'decks':
      return h((await import('./decks/room-decks.tsx')).RoomDecks, {});
    case 'writing':
      return h((await import('./writing/writing-sheet.tsx')).WritingSheet, {});
    case 'strike':
      return h((await import('./writing/strike-sheet.tsx')).StrikeSheet, {});
    case 'history':
      return h((await import('./results/history.tsx')).History, {});
    case 'group':
      return h((await import('./group/group-sheet.tsx')).GroupSheet, {});
    case 'naming':
      return h((await import('./group/naming-sheet.tsx')).NamingSheet, {});
    case 'help':
      return h((await import('./pages/how-to-play.tsx')).HowToPlay, {});
    case 'settings':
      return h((await import('./settings/settings.tsx')).SettingsSheet, {});
    case 'check':
      return h((await import('./settings/check.tsx')).CheckSheet, {});
    case 'pairing':
      return h((await import('./settings/pairing.tsx')).PairingSheet, {});
  }
}
