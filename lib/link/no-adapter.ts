// The builds put this in place of webrtc-adapter. PeerJS imports that for a browser name which it never acts on,
// and its shims, a fifth of the client's size, are for media and for browsers far older than any that runs Windfall.
export default { browserDetails: { browser: 'unknown', version: 0 } };
