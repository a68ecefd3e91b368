import { allCardsIn, translatorFor } from '../../../scripts/languages.ts';

/** A player who goes by the words of one language. Tests name messages by key, and cards by their English titles. */
export class Reader {
  constructor(player, tag) {
    this.player = player;
    this.read(tag);
  }

  read(tag) {
    Object.assign(this, { tag, words: translatorFor(tag), cards: allCardsIn(tag) });
  }

  get page() {
    return this.player.page;
  }

  say(key, values) {
    return this.words.text(key, values);
  }

  titleOf(english) {
    return this.cards[english]?.[0] ?? english;
  }

  /** Throws unless it is a built-in title in this language. */
  englishOf(title) {
    const english = Object.keys(this.cards).find((key) => this.cards[key][0] === title);
    if (!english) throw new Error(`“${title}” is no title in ${this.tag}.`);
    return english;
  }

  press(...keys) {
    return this.player.press(...keys.map((key) => this.say(key)));
  }

  items(key) {
    return this.player.items(this.say(key));
  }

  async choose(tag) {
    await this.page
      .getByRole('combobox', { name: this.say('settings.language.name'), exact: true })
      .selectOption(tag);
    await this.page.locator(`html[lang="${tag}"]`).waitFor();
    this.read(tag);
  }

  typeName() {
    return this.player.box(this.say('home.yourName')).fill(this.player.name);
  }

  async join(invite) {
    await this.typeName();
    await this.player.box(this.say('home.codeField')).fill(invite);
    await this.press('home.join');
    await this.player.button(this.say('common.leave')).waitFor();
  }

  async copied(key) {
    await this.page.bringToFront();
    await this.press(key);
    await this.player.sees(this.say('common.copied'));
    return this.player.pasted();
  }

  async play(nth = 0) {
    const card = this.items('game.hand').nth(nth);
    const title = await card.locator('.title').textContent();
    await card.click();
    await this.press('game.buttons.play');
    return title;
  }

  /** For `playWhile`, in the plain game. */
  async takeTurn() {
    const main = await this.player.mainButton();
    if (main === '' || main === this.say('results.playAgain')) return false;
    const briefly = { timeout: 1_500 };
    const needsCard = ['play', 'pick'].some((move) => main === this.say(`game.buttons.${move}`));
    try {
      if (needsCard) await this.page.locator('[data-choices] .face').first().click(briefly);
      await this.player.button(main).click(briefly);
      return true;
    } catch (error) {
      if (error.name === 'TimeoutError') return false;
      throw error;
    }
  }
}
