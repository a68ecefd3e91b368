export interface Room {
  width: number;
  height: number;
  /** The size of type that it would have if it were short. */
  size: number;
}

export interface Fitted {
  lines: string[];
  size: number;
}

export const LEADING = 1.15;
/** A word is broken only once shrinking this far has not been enough. */
const WHOLE_WORDS_DOWN_TO = 0.62;
/** A flag, or a letter or emoji with all that is joined to it. Firefox was late with `Intl.Segmenter`. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;
/** A word with its gap. Chinese and Japanese have no gaps, and break after a run of katakana or any other character, with its closing marks. */
const PIECE =
  /[^ \u3041-\u9fff-]*(?:[ァ-ヺー]+|[\u3041-\u9fff])[ー、。！？」』）》ぁぃぅぇぉっゃゅょ]* ?|[^ -]*[ -]|[^ -]+/g;

/** The largest type in which all the words fit. `widthOf` measures a line at a size of 1. */
export function fitText(words: string, room: Room, widthOf: (line: string) => number): Fitted {
  for (let size = room.size; ; size *= 0.95) {
    const fits = (line: string): boolean => widthOf(line.trimEnd()) * size <= room.width;
    const mayBreak = size < room.size * WHOLE_WORDS_DOWN_TO;
    const pieces = (words.match(PIECE) ?? []).flatMap((word) =>
      mayBreak && !fits(word) ? (word.match(LETTER) ?? []) : word,
    );
    const lines = wrap(pieces, fits);
    if (size < 1 || (lines.every(fits) && lines.length * size * LEADING <= room.height))
      return { lines, size };
  }
}

function wrap(pieces: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const line = lines.pop() ?? '';
    lines.push(...(!line || fits(line + piece) ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trim());
}
