export const preferences = {
  sounds: { name: 'Sounds', line: 'Short and quiet. Your microphone may pick them up.' },
  readAloud: { name: 'Read cards aloud', line: 'With a voice on this device, never an online one.' },
  shortcuts: { name: 'Single-key shortcuts', line: 'Number keys for cards, and H to hide your hand.' },
  hideCode: { name: 'Hide the code', line: 'For when you share or stream your screen.' },
};
export const noVoice = 'This device has no voice of its own, so nothing can be read aloud.';
export const saveSetAside = 'Save a copy of what was set aside';
export const setAsideFile = 'windfall-set-aside.json';
