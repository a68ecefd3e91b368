/** What the overlay's frame says. It is in somebody else's page, where no language can be fetched, so it is given them. */
export type OverlayWords = Record<
  'lang' | 'name' | 'move' | 'resize' | 'collapse' | 'behind' | 'close',
  string
>;
