/** The feature that puts random names in the place of a machine's private addresses. */
export const HIDDEN_ADDRESSES = 'WebRtcHideLocalIpsWithMdns';

/** Let two browsers on one machine reach each other with no network and no multicast. */
export const LOOPBACK_FLAGS = [
  '--allow-loopback-in-peer-connection',
  `--disable-features=${HIDDEN_ADDRESSES}`,
];

export function chromiumFlags(extension: string): string[] {
  return [`--load-extension=${extension}`, `--disable-extensions-except=${extension}`, ...LOOPBACK_FLAGS];
}
