/** The drawing for each emoji that the game itself shows, so that it looks the same on every system. */
// biome-ignore format: a line for each would hide the list
export const SYMBOLS = {
  '🦊': 'fox', '🐙': 'octopus', '🦉': 'owl', '🐢': 'turtle', '🐼': 'panda', '🐸': 'frog', '🦁': 'lion', '🐧': 'penguin',
  '🦄': 'unicorn', '🐝': 'honeybee', '🐨': 'koala', '🐳': 'spouting-whale', '🦔': 'hedgehog', '🦩': 'flamingo',
  '🐯': 'tiger-face', '🦋': 'butterfly', '🦥': 'sloth', '🦀': 'crab', '🐰': 'rabbit-face', '🦖': 't-rex', '🦦': 'otter',
  '🦜': 'parrot', '🐱': 'cat-face', '🐶': 'dog-face', '🤖': 'robot', '🎩': 'top-hat', '🙂': 'slightly-smiling-face',
  '😂': 'face-with-tears-of-joy', '👏': 'clapping-hands', '😱': 'face-screaming-in-fear', '🤔': 'thinking-face',
  '❤️': 'red-heart', '🎉': 'party-popper', '👑': 'crown', '🏆': 'trophy', '🥁': 'drum',
  '🧐': 'face-with-monocle', '🧤': 'gloves',
} as const;

export type Emoji = keyof typeof SYMBOLS;

/** A member's `avatar` is an index here, so this list only ever grows at its end. */
// biome-ignore format: a line for each would hide the list
export const FACES = [
  '🦊', '🐙', '🦉', '🐢', '🐼', '🐸', '🦁', '🐧', '🦄', '🐝', '🐨', '🐳',
  '🦔', '🦩', '🐯', '🦋', '🦥', '🦀', '🐰', '🦖', '🦦', '🦜', '🐱', '🐶',
] as const;

export function faceOf(avatar: number): Emoji {
  return FACES[avatar % FACES.length] ?? '🙂';
}
