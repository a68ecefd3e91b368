export const importer = {
  'importer.title': 'Import',
  'importer.chooseFile': 'Choose a file',
  'importer.importNote':
    'A typed list, a spreadsheet saved as CSV, or a deck from another card game. You can also drop it anywhere on this page.',
  'importer.pasteHere': 'Or paste cards here',
  'importer.readPasted': 'Read these cards',
  'importer.reading': 'Reading…',
  'importer.unreadable': 'That file couldn’t be opened. If it is a folder, drop a file from inside it.',
  'importer.noImporter': 'The importer couldn’t be loaded. Check your connection, then reload this page.',
  'importer.preview': 'Preview',
  // Such as “Spreadsheet: 3 red cards, 1 green card”.
  'importer.summary':
    '{format}: {red, plural, one {# red card} other {# red cards}}, {green, plural, one {# green card} other {# green cards}}',
  'importer.whichPile':
    '{cards, plural, one {Which pile does this card belong in?} other {Which pile do these # cards belong in?}}',
  'importer.swap': 'Swap red and green',
  'importer.andMore': 'and {count, number} more',
  'importer.skipped': '{count, number} skipped',
  'importer.saveAsNew': 'Save as a new deck',
  'importer.addTo': 'Add to {deck}',
  'importer.alreadyThere':
    '{cards, plural, one {# card} other {# cards}} left out, being in that pile already.',

  'importer.usage': 'Usage: npm run --silent deck -- FILE [--pile red|green]',
  'importer.pileHint': 'Run the command again with --pile red or --pile green.',

  'importer.unreadableFile':
    'Couldn’t open “{path}”. Check that it exists, that it is a file, and that you may read it.',
  'importer.formatName.windfall-json': 'Windfall deck',
  'importer.formatName.windfall-csv': 'Windfall spreadsheet',
  'importer.formatName.many-decks': 'Many Decks deck',
  'importer.formatName.against-humanity': 'JSON Against Humanity deck',
  'importer.formatName.cardcast': 'Cardcast deck',
  'importer.formatName.all-bad-cards': 'All Bad Cards pack',
  'importer.formatName.json': 'JSON file',
  'importer.formatName.sheet': 'Spreadsheet',
  'importer.formatName.list': 'List of cards',

  'importer.refusal.empty': 'The file is empty. Put one card on each line, and try again.',
  'importer.refusal.too-big':
    'The file is bigger than the limit of {megabytes, number} MB. Split it into smaller decks.',
  'importer.refusal.too-many-cards':
    'The file has more than the limit of {limit, number} cards. Split it into smaller decks.',
  'importer.refusal.not-text.office':
    'This looks like an Excel, Word or zip file, which can’t be read as it is. Open it and save the cards as CSV, or copy them and paste them in.',
  'importer.refusal.not-text.document':
    'This is a PDF or a formatted document, which can’t be read as it is. Copy the cards and paste them in, or save them as CSV or plain text.',
  'importer.refusal.not-text.picture':
    'This is a picture, and cards are made of words. Type them as a list, or save them from a spreadsheet as CSV.',
  'importer.refusal.not-text.web-page':
    'This is a web page or an XML file. Open it, copy the cards and paste them in, or save them as CSV.',
  'importer.refusal.not-text.unknown':
    'This isn’t a text file. Save the cards as CSV or plain text, and try again.',
  'importer.refusal.unknown-encoding':
    'The file uses an older text encoding, so its letters would come out wrong. Save it again as “CSV UTF-8”, or as text with the encoding UTF-8.',
  'importer.refusal.cut-off':
    'The JSON ends early, at line {line, number, ::group-off}, column {column, number, ::group-off}, so the file seems to be cut off. Download or copy the whole of it again.',
  'importer.refusal.broken-json':
    'The JSON has a mistake at line {line, number, ::group-off}, column {column, number, ::group-off}. Look there for a missing comma, quotation mark or bracket.',
  'importer.refusal.too-deep':
    'The JSON is nested too deeply to be a deck. Check that this is the right file.',
  'importer.refusal.newer-version':
    'This deck was saved by a newer version of Windfall. Update Windfall, and try again.',
  'importer.refusal.open-quote':
    'Row {row, number, ::group-off} opens a quotation mark (") that isn’t closed properly. Close it or remove it, and try again.',
  'importer.refusal.unclear-columns':
    'It isn’t clear which column holds the cards’ titles. Add a first row that names the columns: Pile, Title and Note.',
  'importer.refusal.unclear-heading':
    '“{word}” on line {line, number, ::group-off} could be a heading or a card. Put a colon after it if it is a heading, or a dash before it if it is a card.',
  'importer.refusal.needs-pile':
    '{count, plural, =1 {Nothing says which pile {titles} belongs to. Is it red (a thing) or green (a description)?} other {Nothing says which pile # cards belong to, such as {titles}. Are they red (things) or green (descriptions)?}}',
  // Each of those titles.
  'importer.quoted': '“{verbatim}”',
  'importer.refusal.no-cards':
    'There are no cards in this file, only a name or headings. Add some, and try again.',
  'importer.refusal.no-cards-in-json':
    'No cards were found in this JSON. Put them in lists named “red” and “green”.',
  // It ends with one of the places below, and one of the reasons.
  'importer.refusal.all-skipped':
    '{count, plural, =1 {The only card can’t be used.} other {None of the # cards can be used.}} {place}: {reason}',

  'importer.where.line': 'Line {line, number, ::group-off}',
  'importer.where.row': 'Row {row, number, ::group-off}',
  'importer.where.item': 'Card {item, number, ::group-off}',
  'importer.where.itemOfList': 'Card {item, number, ::group-off} of “{list}”',
  // One of those places, and how the text there begins.
  'importer.withExcerpt': '{place} (“{excerpt}”)',

  'importer.repeats.line': 'It repeats the title at line {line, number, ::group-off}.',
  'importer.repeats.row': 'It repeats the title at row {row, number, ::group-off}.',
  'importer.repeats.item': 'It repeats the title at card {item, number, ::group-off}.',
  'importer.repeats.itemOfList': 'It repeats the title at card {item, number, ::group-off} of “{list}”.',
  'importer.reason.several-blanks':
    'It has several blanks or asks for several cards, and players play only one.',
  'importer.reason.picture': 'It is a picture card, and cards here are made of words.',
  'importer.reason.no-title': 'It has no title.',
  'importer.reason.long-title': 'Its title is longer than the limit of {limit, number} characters.',
  'importer.reason.long-note': 'Its note is longer than the limit of {limit, number} characters.',
  'importer.reason.unknown-pile': 'Its pile is “{label}”, which should be red or green.',
  'importer.reason.garbled': 'Some of its letters were damaged when the file was saved. Type them again.',
  'importer.reason.not-a-card': 'It looks like a heading or a remark, not a card.',
} as const;
