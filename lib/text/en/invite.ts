export const invite = {
  // `PUBLIC_MARK` in lib/room/invite.ts looks for the first sentence in English. In any other language `{key}` has the
  // other mark. The code comes last, where every release looks for it.
  'invite.withFile':
    'Come and play Windfall! On a computer, open the file {file} (ask me for it) and type your name. There’s nothing to install. Got Windfall open? Paste this in. Room code: {key}',
  'invite.withLink':
    '{link}\nCome and play Windfall! Open the link and type your name. There’s nothing to install. Room code: {code}',
  'invite.holdsPassword':
    'The invite holds your TURN server’s password, so share it only with people you trust.',
  'invite.tooLong':
    'The invite has {length, number} characters, and some chats take only {limit, number}. If it is cut short, send it by e-mail.',

  'invite.file.why': 'Friends without Windfall open a file, or a link.',
  'invite.file.save': 'Save the game as a file',
  'invite.file.saved': 'Saved as {file}. Drop it into the chat or an e-mail: it opens on any computer.',

  'invite.page.open': 'Get a link for phones',
  'invite.page.why': 'A phone needs the game at a web address. It’s free, and you do this only once.',
  'invite.page.save.name': 'Save the web page',
  'invite.page.save.line': 'It’s a zip with the game in it, and nothing of yours.',
  'invite.page.save.button': 'Save the zip',
  'invite.page.drop.name': 'Put it online, for free',
  'invite.page.drop.line':
    'Drag the zip onto Netlify Drop, or any service for static sites. Sign up there, or it won’t be kept.',
  'invite.page.drop.button': 'Open Netlify Drop',
  'invite.page.paste.name': 'Paste the address that you’re given',
  'invite.page.paste.line': 'From then on, invites are links and QR codes.',
  'invite.page.address': 'Web page address',
  'invite.page.use': 'Use this address',
  'invite.page.looking': 'Looking…',
  'invite.page.lookAgain': 'Look again',
  'invite.page.useAnyway': 'Use it anyway',
  'invite.page.taken': 'Your invites are links now. You can change the address in Settings.',
  'invite.page.faults.unreadable': 'That isn’t a web address. It looks like this: https://example.org/',
  'invite.page.faults.dashboard':
    'That is the service’s own page. Open your new site from there, and copy its address.',
  'invite.page.faults.missing':
    'Windfall isn’t at that address yet. Open it to check that the game is there, and needs no password.',

  'invite.preview.title': 'This file is Windfall, a party card game',
  'invite.preview.why': 'It can’t start here: this is only a preview, or the browser is too old.',
  'invite.preview.computer':
    'On a computer, download the file and open it in Chrome, Edge, Firefox or Safari. There’s nothing to install.',
  'invite.preview.phone': 'On a phone or a tablet, ask whoever sent it for a link instead.',
} as const;
