export const courtesies = {} as const;
