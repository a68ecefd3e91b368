export const connection = {
  'connection.servers.title': 'Connection',
  'connection.servers.own': 'Your own servers',
  'connection.servers.note':
    'The servers below apply from your next room. The host’s travel in the invite, so a guest needs them only to pair by pasted codes.',
  'connection.servers.kinds':
    'The broker introduces players, who then connect directly. Where a network blocks that, a relay passes their sealed messages on, and works wherever a web page does. A TURN server does the same inside WebRTC. You need only one of the two.',
  'connection.servers.broker': 'Broker',
  'connection.servers.relay': 'Relay',
  'connection.servers.stun': 'STUN servers',
  'connection.servers.turn': 'TURN server',
  'connection.servers.username': 'TURN username',
  'connection.servers.credential': 'TURN password',
  'connection.servers.relayOnly.name': 'Relay only',
  'connection.servers.relayOnly.line':
    'Hides your address from the other players, by connecting only through a relay or a TURN server.',
  'connection.servers.pageUrl': 'Web page for guests without the extension',
  'connection.servers.saved': 'Saved.',
  'connection.servers.reset': 'Use the defaults',

  'connection.faults.broker': 'The broker’s address should look like wss://example.org/.',
  'connection.faults.relay':
    'The relay’s address should look like wss://example.org/relay. An address that starts with turn: goes under TURN server.',
  'connection.faults.insecure':
    'This page is secure (https), so the broker and the relay need addresses that start with wss://.',
  'connection.faults.stun':
    'A STUN address should look like stun:example.org:3478. Put spaces between several, up to six.',
  'connection.faults.turn':
    'A TURN address should look like turn:example.org:3478 or turns:example.org:443?transport=tcp. Put spaces between several, up to six.',
  'connection.faults.login': 'A TURN server needs a username and a password.',
  'connection.faults.relayOnly': '“Relay only” needs a relay or a TURN server.',
  'connection.faults.pageUrl': 'The web page’s address should start with https://.',
  'connection.faults.tooLong': 'One of those is too long. The limit is 200 characters.',

  'connection.bars.no-webrtc':
    'Direct connections (WebRTC) are switched off in this browser, so it needs a relay to play.',
  'connection.bars.insecure':
    'This page is secure (https), so it may not use a broker whose address starts with ws://. The broker needs a wss:// address.',
  'connection.bars.relay-only': '“Relay only” is on, and this room has no relay.',

  'connection.check.run': 'Check my connection',
  'connection.check.running': 'Checking…',
  'connection.check.results': 'Results of the check',
  'connection.check.caveat':
    'This tests your own side, just now. A friend’s network can still be in the way.',
  'connection.check.copyReport': 'Copy a report',
  'connection.check.reportNote':
    'A record of this browser’s recent connections, for a bug report. It holds no names, cards or room codes.',
  'connection.check.marks.good': 'Works',
  'connection.check.marks.bad': 'Problem',
  'connection.check.marks.unknown': 'Not tested',

  'connection.finding.browser.ok': 'This browser allows direct connections.',
  'connection.finding.browser.failed':
    'Direct connections (WebRTC) are switched off in this browser. Switch them on, or play through a relay.',
  'connection.finding.broker.ok': 'The broker, which introduces players, answered.',
  'connection.finding.broker.failed':
    'The broker didn’t answer. Check your internet, try another broker, or pair without a server.',
  'connection.finding.broker.insecure': 'This page is secure (https), so the broker needs a wss:// address.',
  'connection.finding.address.ok': 'The STUN server answered, so your browser knows its outside address.',
  'connection.finding.address.strict':
    'Your router changes its outside port for each connection, which often blocks the direct path. A relay gets round that.',
  'connection.finding.address.failed':
    'The STUN server didn’t answer. This network probably blocks UDP, and with it the direct path. A relay gets round that.',
  'connection.finding.address.untested':
    'No STUN server is in use, so your outside address wasn’t looked up.',
  'connection.finding.turn.ok': 'The TURN server accepted you.',
  'connection.finding.turn.refused': 'The TURN server turned down that username and password.',
  'connection.finding.turn.failed':
    'The TURN server didn’t let you in. Check its address and password, or try it over TLS on port 443.',
  'connection.finding.turn.untested': 'No TURN server is set up.',
  'connection.finding.relay.ok': 'The relay, which carries the game when no direct path opens, answered.',
  'connection.finding.relay.failed': 'The relay didn’t answer. Check its address. This network may block it.',
  'connection.finding.relay.insecure': 'This page is secure (https), so the relay needs a wss:// address.',
  'connection.finding.relay.untested': 'No relay is set up.',
  'connection.finding.room.ok': 'A path to the room’s host opened.',
  'connection.finding.room.absent': 'No room answered to your code. Check it with the host.',
  'connection.finding.room.blocked':
    'The host answered, but a firewall or router between you blocks the direct path. A relay gets round that: the host can switch on “Help friends on strict networks”.',
  'connection.finding.room.untested': 'No room was tried.',

  'connection.pairing.title': 'Pair without a server',
  'connection.pairing.intro': 'The host and each guest swap two short codes through the call’s chat.',
  'connection.pairing.asHost': 'Or host, without a server',
  'connection.pairing.name': 'What should they call you?',
  'connection.pairing.asGuest': 'Paste the host’s pairing code',
  'connection.pairing.answer': 'Make my reply',
  'connection.pairing.preparing': 'Making a code…',
  'connection.pairing.sendQuestion': '1. Send this to one friend. They paste it into Windfall.',
  'connection.pairing.sendReply': 'Send this reply to the host. You’ll be in as soon as they paste it.',
  'connection.pairing.copy': 'Copy for the chat',
  'connection.pairing.pasteReply': '2. Paste their reply',
  'connection.pairing.connect': 'Connect',
  'connection.pairing.connecting': 'Connecting…',
  'connection.pairing.done': 'Paired!',
  'connection.pairing.another': 'Pair another friend',
  'connection.pairing.again': 'Start again',
  'connection.pairing.stop': 'Stop pairing',
  'connection.pairing.finish': 'Done',
  'connection.pairing.ifHostLost':
    'If the host drops out, this link won’t come back by itself. Ask whoever takes over for a new code.',
  'connection.pairing.question': 'Open Windfall (ask me for it) and paste this in: {code}',
  'connection.pairing.reply': 'My Windfall reply, for the host to paste: {code}',

  'connection.pairingFaults.missing':
    'There is no pairing code in that. Copy the whole message from the chat.',
  'connection.pairingFaults.damaged':
    'Part of that code is missing or changed. Copy the whole message and paste it again.',
  'connection.pairingFaults.newer': 'That code comes from a newer Windfall. Update yours, then try again.',
  'connection.pairingFaults.wrong-way':
    'That is your own side’s code. Paste the one that the other person sent.',
  'connection.pairingFaults.stale': 'That is a reply to another code. Ask them to answer the one above.',
  'connection.pairingFaults.no-address': 'Your browser found no network to use. Check that you are online.',
  'connection.pairingFaults.blocked':
    'No path opened between you. A network may be blocking it: ask the host for an invite, with “Help friends on strict networks” switched on.',
} as const;
