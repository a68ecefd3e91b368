// What a suggestion knows of English, beyond the drawings' names and the built-in titles. Model-labelled.

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** Left out of a title. */
export const FILLERS = new Set(
  wordsIn('a an the my your our his her their its this these those some another'),
);

/** A phrase ends at one of these, so the word before it names a thing: the cake in "cake from the shop". */
export const LINKS = new Set(
  wordsIn(`about after again against and as at before behind but by during for from in inside into is near of off
    on or over that through to under when where which while who with`),
);

/** A title with one of these may be about the lack of the thing that it names. */
export const DENIALS = new Set(wordsIn('anti barely hardly never no non not without zero'));

/** A green card means much the same without them. */
export const DEGREES = new Set(
  wordsIn('almost bit extra far kinda little most much pretty quite rather so super too very way'),
);

/** Not the plural of what they seem to be. */
export const UNCOUNTED = new Set(wordsIn('briefs chips glasses goods news shorts windows'));

export const SINGULARS: Record<string, string> = {
  buses: 'bus',
  children: 'child',
  feet: 'foot',
  geese: 'goose',
  knives: 'knife',
  mice: 'mouse',
  teeth: 'tooth',
  wolves: 'wolf',
};

/** Also verbs, names or other things, so they count only as the whole of a title: "Dad's watch", not "Night watch". */
export const SLIPPERY = new Set(
  wordsIn(`anchor apple bacon bank bat bear bed bell bomb bone book bow bowl box brain brick bubble bug chain chair child
    cloud coat compass construction cook crown desert divide dove drum duck ear eye fire fly foot fox fountain gear guard
    hat hole hook house ice jar judge key keyboard knot label leg link lock man mirror nose package pen phone pie
    prince queen ring rock school scroll seat shield ship shower star station sun thread ticket tiger tongue train warning
    watch wheel window wing wolf woman wood`),
);

/** As likely to mean something else, even alone. */
export const BARRED = new Set(
  wordsIn(`bug cricket date football hamlet joker mars mate mercury mouse pick ram rose seal singer swan tablet
    turkey`),
);

/** Not what their words seem to say, with `-` for a space. */
export const FALSE_FRIENDS = wordsIn(`birthday-suit cotton-candy dog-eared gravy-boat guinea-pig
  labour-party political-party root-beer sea-horse sea-lion search-party third-party tory-party`).map(
  (words) => words.replace('-', ' '),
);

/** Everyday words for a drawing, with `-` for a space. */
export const OTHER_NAMES: Record<string, string> = {
  'alarm-clock': 'alarm snooze',
  airplane: 'plane aeroplane flight',
  automobile: 'car driving parking',
  'baguette-bread': 'baguette',
  bathtub: 'bath',
  'beach-with-umbrella': 'beach seaside',
  'beer-mug': 'beer pint pub lager',
  bicycle: 'bike cycling',
  'birthday-cake': 'birthday',
  books: 'book-club novel',
  'bottle-with-popping-cork': 'champagne prosecco',
  bouquet: 'flower',
  bread: 'sourdough loaf',
  'bar-chart': 'spreadsheet',
  cat: 'kitten',
  'cheese-wedge': 'cheese',
  'chocolate-bar': 'chocolate',
  'christmas-tree': 'christmas xmas',
  'clown-face': 'clown',
  'cocktail-glass': 'cocktail martini',
  cookie: 'biscuit',
  'couch-and-lamp': 'couch sofa',
  'curry-rice': 'curry',
  'cut-of-meat': 'steak',
  'desktop-computer': 'computer',
  dog: 'puppy',
  doughnut: 'donut',
  'e-mail': 'email inbox',
  'french-fries': 'fries',
  'glass-of-milk': 'milk',
  'green-salad': 'salad',
  hamburger: 'burger',
  honeybee: 'bee',
  'hot-beverage': 'coffee tea latte espresso',
  'jack-o-lantern': 'halloween pumpkin',
  luggage: 'suitcase',
  microphone: 'karaoke',
  'mobile-phone': 'phone smartphone iphone',
  'money-bag': 'money',
  'musical-keyboard': 'piano',
  'musical-notes': 'music playlist song singing',
  'old-man': 'grandpa grandad',
  'old-woman': 'grandma granny',
  'oncoming-taxi': 'taxi',
  'party-popper': 'party',
  'person-golfing': 'golf',
  'person-in-lotus-position': 'yoga',
  'person-lifting-weights': 'gym',
  'pile-of-poo': 'poo poop',
  'potted-plant': 'houseplant fern office-plant',
  rabbit: 'bunny',
  'red-apple': 'apple',
  'roll-of-paper': 'toilet-paper toilet-roll',
  'running-shoe': 'shoe sneaker',
  sailboat: 'boat',
  sauropod: 'dinosaur',
  shortcake: 'cake cheesecake',
  'soccer-ball': 'soccer',
  spaghetti: 'pasta',
  'speech-balloon': 'group-chat',
  'steaming-bowl': 'soup ramen noodle',
  television: 'tv telly',
  'top-hat': 'hat',
  'tumbler-glass': 'whisky whiskey',
  'wine-glass': 'wine',
  zzz: 'snoring nap',
};
