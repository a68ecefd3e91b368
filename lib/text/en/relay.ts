export const relay = {
  'relay.switch': 'Help friends on strict networks',
  'relay.switchDoes':
    'Friends who can’t connect directly go through {relay}, a free public relay. It sees internet addresses and when messages pass, but never names or cards.',
  'relay.suggested':
    'Somebody tried to join, but a network blocked the way. The public relay {relay} can carry their game. It sees internet addresses, but never names or cards.',
  'relay.isOn':
    'This room now uses the public relay {relay} for friends on strict networks. It may see your internet address, but never names or cards.',
  'relay.inInvite':
    'This room uses the public relay {relay} for friends on strict networks. It may see your internet address, but never names or cards.',
  'relay.sees': 'The relay, {relay}, sees your internet address, but never names or cards.',

  'relay.offer.words': 'A public relay can carry your game instead, if the host switches it on too.',
  'relay.offer.waiting': 'The host has to have the relay on too. Paste this line into the chat to ask them.',
  'relay.offer.ownPage':
    'This page has a relay of its own. If you can’t get in, ask the host to start the room from {address}.',
  'relay.offer.try': 'Try the public relay',
  'relay.offer.copy': 'Copy a line for the host',
  'relay.offer.line':
    'My network won’t let me into Windfall. Could you open its Menu and switch on “Help friends on strict networks”?',
} as const;
