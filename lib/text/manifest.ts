export const name = 'Windfall';
export const description =
  'A party card game for friends on a video call. No account, no game server: one code and you are all in.';
export const openCommand = 'Open Windfall';
export const overlayCommand = 'Float Windfall over this tab';
export const overlayMove = 'Move Windfall. The arrow keys work too.';
export const overlayResize = 'Resize Windfall. The arrow keys work too.';
export const overlayCollapse = 'Collapse or expand';
export const overlayClose = 'Close Windfall';
