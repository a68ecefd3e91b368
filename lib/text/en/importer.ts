export const importer = {
  'importer.title': 'Import',
  'importer.chooseFile': 'Choose a file',
  'importer.importNote':
    'A typed list, a spreadsheet (Excel or CSV), or a deck from another card game. You can also drop it anywhere on this page.',
  'importer.pasteHere': 'Or paste cards here',
  'importer.readPasted': 'Read these cards',
  'importer.reading': 'Reading…',
  'importer.unreadable': 'That file couldn’t be opened. If it is a folder, drop a file from inside it.',
  'importer.noImporter': 'The importer couldn’t be loaded. Check your connection, then reload this page.',
  'importer.preview': 'Preview',
  // Such as “Spreadsheet: 3 red cards, 1 green card”.
  'importer.summary':
    '{format}: {red, plural, one {# red card} other {# red cards}}, {green, plural, one {# green card} other {# green cards}}',
  // The name of a deck that came with none.
  'importer.untitled': 'Imported deck',
  'importer.pasted': 'Pasted cards',
  'importer.notYet': 'Not ready to save yet.',
  'importer.oldEncoding':
    'This file doesn’t say which alphabet it uses. If any letters look wrong, save it again as “CSV UTF-8”, or as text with the encoding UTF-8.',
  'importer.ask.needs-pile':
    '{cards, plural, one {Which pile does this card belong in?} other {Which pile do these # cards belong in?}}',
  'importer.ask.unclear-columns': 'What is in each column? Answer wherever it says “Choose”.',
  'importer.ask.unclear-values':
    'Which pile does each of these words mean? Answer wherever it says “Choose”.',
  'importer.ask.unclear-heading': 'Is “{word}” on line {line, number, ::group-off} a card or a heading?',
  'importer.choose': 'Choose…',
  // The name of a control, for a column, a word or a line.
  'importer.whatIs': 'What is {verbatim}',
  'importer.columns': 'Columns',
  'importer.column': 'Column {number, number}',
  'importer.values': 'Words for the piles',
  'importer.header.name': 'The top row names the columns',
  'importer.header.line': 'Turn this off if it holds cards.',
  'importer.role.red': 'Red cards',
  'importer.role.green': 'Green cards',
  'importer.role.card': 'Cards',
  'importer.role.note': 'Notes',
  'importer.role.pile': 'Which pile',
  'importer.role.skip': 'Leave out',
  'importer.lines': 'Line by line',
  'importer.line.red': 'Red card',
  'importer.line.green': 'Green card',
  'importer.line.red-heading': 'Red heading',
  'importer.line.green-heading': 'Green heading',
  'importer.line.skip': 'Leave out',
  'importer.line.name': 'Deck name',
  'importer.line.header': 'Column names',
  'importer.earlier': 'Earlier',
  'importer.later': 'Later',
  'importer.page': '{from, number} to {to, number} of {count, number}',
  'importer.unusedCount': '{count, plural, one {# other part} other {# other parts}} of the file not used',
  'importer.unused.column': 'Column “{name}”, such as “{excerpt}”',
  'importer.unused.key': '“{name}”, which holds “{excerpt}”',
  'importer.swap': 'Swap red and green',
  'importer.andMore': 'and {count, number} more',
  'importer.skipped': '{count, number} skipped',
  'importer.saveAsNew': 'Save as a new deck',
  'importer.addTo': 'Add to {deck}',
  'importer.alreadyThere':
    '{cards, plural, one {# card} other {# cards}} left out, being in that pile already.',

  'importer.usage':
    'Usage: npm run --silent deck -- FILE [--pile red|green|skip] [--columns ROLE,…] [--header yes|no] [--value WORD=red|green|skip]… [--line NUMBER=ROLE]…',
  'importer.hint.pile': 'Run the command again with --pile red or --pile green.',
  'importer.hint.column': '{number, number}. {name}: {samples} ({role})',
  'importer.hint.columns': 'Run the command again with one of {roles} for each, such as --columns {flag}',
  'importer.hint.noHeader':
    'Add --header yes if the top row names the columns. For one pile’s titles and notes, --pile red or --pile green is enough.',
  'importer.hint.columnCount': '--columns has more roles than the file has columns ({count, number}).',
  'importer.hint.values': 'Run the command again with red, green or skip for each, such as {flag}',
  'importer.hint.line': 'Or run the command again with --line {id}=ROLE, where ROLE is one of {roles}.',

  'importer.unreadableFile':
    'Couldn’t open “{path}”. Check that it exists, that it is a file, and that you may read it.',
  'importer.formatName.windfall-json': 'Windfall deck',
  'importer.formatName.windfall-csv': 'Windfall spreadsheet',
  'importer.formatName.many-decks': 'Many Decks deck',
  'importer.formatName.against-humanity': 'JSON Against Humanity deck',
  'importer.formatName.cardcast': 'Cardcast deck',
  'importer.formatName.all-bad-cards': 'All Bad Cards pack',
  'importer.formatName.json': 'JSON file',
  'importer.formatName.yaml': 'YAML file',
  'importer.formatName.sheet': 'Spreadsheet',
  'importer.formatName.list': 'List of cards',

  'importer.refusal.empty': 'The file is empty. Put one card on each line, and try again.',
  'importer.refusal.too-big':
    'The file is bigger than the limit of {megabytes, number} MB. Split it into smaller decks.',
  'importer.refusal.too-many-cards':
    'The file has more than the limit of {limit, number} cards. Split it into smaller decks.',
  'importer.refusal.too-wide':
    'The file has more than the limit of {limit, number} columns. Put one card in each row, and try again.',
  'importer.refusal.big-workbook':
    'The workbook unpacks to more than {megabytes, number} MB, or has cells far beyond its cards. Copy the cards into a new one, or save them as CSV.',
  'importer.refusal.not-text.office':
    'This looks like a Word or zip file, or a spreadsheet that is old, locked or damaged. Open it and save the cards as .xlsx or CSV, or copy them and paste them in.',
  'importer.refusal.not-text.document':
    'This is a PDF or a formatted document, which can’t be read as it is. Copy the cards and paste them in, or save them as CSV or plain text.',
  'importer.refusal.not-text.picture':
    'This is a picture, and cards are made of words. Type them as a list, or save them from a spreadsheet as CSV.',
  'importer.refusal.not-text.web-page':
    'This is a web page or an XML file. Open it, copy the cards and paste them in, or save them as CSV.',
  'importer.refusal.not-text.program':
    'This is part of a program. Copy the cards out of it, one to a line, or save them as CSV or JSON.',
  'importer.refusal.not-text.unknown':
    'This isn’t a text file. Save the cards as CSV or plain text, and try again.',
  'importer.refusal.unknown-encoding':
    'The file uses an older text encoding, so its letters would come out wrong. Save it again as “CSV UTF-8”, or as text with the encoding UTF-8.',
  'importer.refusal.cut-off':
    'The JSON ends early, at line {line, number, ::group-off}, column {column, number, ::group-off}, so the file seems to be cut off. Download or copy the whole of it again.',
  'importer.refusal.broken-json':
    'The JSON has a mistake at line {line, number, ::group-off}, column {column, number, ::group-off}. Look there for a missing comma, quotation mark or bracket.',
  'importer.refusal.broken-yaml':
    'The YAML can’t be read at line {line, number, ::group-off}, column {column, number, ::group-off}. Look there for uneven indenting, a missing quotation mark or an alias.',
  'importer.refusal.too-deep':
    'The JSON is nested too deeply to be a deck. Check that this is the right file.',
  'importer.refusal.newer-version':
    'This deck was saved by a newer version of Windfall. Update Windfall, and try again.',
  'importer.refusal.open-quote':
    'Row {row, number, ::group-off} opens a quotation mark (") that isn’t closed properly. Close it or remove it, and try again.',
  'importer.refusal.unclear-columns': 'It isn’t clear what each column holds.',
  'importer.refusal.unclear-values':
    'It isn’t clear which pile some of the words in the column of piles mean.',
  'importer.refusal.unclear-heading':
    '“{word}” on line {line, number, ::group-off} could be a heading or a card. Write “Red cards:” or “Green cards:” for a heading, or put a dash before a card.',
  'importer.refusal.needs-pile':
    '{count, plural, =1 {Nothing says which pile {titles} belongs to. Is it red (a thing) or green (a description)?} other {Nothing says which pile # cards belong to, such as {titles}. Are they red (things) or green (descriptions)?}}',
  // Each of those titles.
  'importer.quoted': '“{verbatim}”',
  'importer.refusal.no-cards':
    'There are no cards in this file, only a name or headings. Add some, and try again.',
  'importer.refusal.no-cards-in-json':
    'No cards were found in this file. Put them in lists named “red” and “green”.',
  // It ends with one of the places below, and one of the reasons.
  'importer.refusal.all-skipped':
    '{count, plural, =1 {The only card can’t be used.} other {None of the # cards can be used.}} {place}: {reason}',

  'importer.where.line': 'Line {line, number, ::group-off}',
  'importer.where.row': 'Row {row, number, ::group-off}',
  'importer.where.rowOfSheet': 'Row {row, number, ::group-off} of “{sheet}”',
  'importer.where.item': 'Card {item, number, ::group-off}',
  'importer.where.itemOfList': 'Card {item, number, ::group-off} of “{list}”',
  // One of those places, and how the text there begins.
  'importer.withExcerpt': '{place} (“{excerpt}”)',

  'importer.repeats.line': 'It repeats the title at line {line, number, ::group-off}.',
  'importer.repeats.row': 'It repeats the title at row {row, number, ::group-off}.',
  'importer.repeats.rowOfSheet': 'It repeats the title at row {row, number, ::group-off} of “{sheet}”.',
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
  'importer.reason.unwanted': 'You left it out.',
  'importer.reason.not-a-card': 'It looks like a heading or a remark, not a card.',
} as const;
