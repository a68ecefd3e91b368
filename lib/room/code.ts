/** Crockford's alphabet: no I, L, O or U. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 8;
export const CODE_PATTERN = /^[0-9A-HJKMNP-TV-Z]{8}$/;

export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** A code as a person might type it: any case, any gaps, and letters for the digits that they resemble. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return CODE_PATTERN.test(code) ? code : undefined;
}

/** Every code has a letter, and a digit in each half, which tells it from the words and dates in a chat. */
export function standsOut(code: string): boolean {
  return /\d/.test(code.slice(0, 4)) && /\d/.test(code.slice(-4)) && /[a-z]/i.test(code);
}
