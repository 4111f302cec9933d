// Finds controls by their messages' ids, so that a tour works in whatever language the page is.
import { HAND_MILLIS, expect, settled } from "./test.js";

/** A visitor, who stops on each screen to call `look` with its name. */
export class Tourist {
  constructor(page, look) {
    this.page = page;
    this.look = look;
  }

  async open(path) {
    await this.page.goto(path);
    await this.page.locator(".app").waitFor({ state: "attached" });
    this.catalogue ??= await this.page.evaluate(async () => {
      const assets = document.querySelector("meta[name=assets]").content;
      const read = async (folder) => (await fetch(assets.split(`${folder}/${document.documentElement.lang}.json=`)[1].split(" ")[0])).json();
      return { ...(await read("catalogues")), ...(await read("catalogues/more")) };
    });
  }

  /** A message without arguments. */
  say(id) {
    return this.catalogue[id][0].text;
  }

  /** The button, link or option with a message, in the topmost dialog if there is one. */
  async press(id) {
    const dialogs = this.page.locator("dialog[open]");
    const scope = (await dialogs.count()) ? dialogs.last() : this.page;
    const [button, link, radio] = ["button", "link", "radio"].map((role) => scope.getByRole(role, { name: this.say(id), exact: true }));
    await button.or(link).or(radio).first().click();
  }

  /** Waits for a selector, and has a look. */
  async see(name, selector = ".app") {
    await this.page.locator(selector).first().waitFor({ state: "attached" });
    await expect(this.page.locator(".spinner")).toHaveCount(0);
    await this.page.evaluate(() => document.fonts.ready);
    await settled(this.page);
    await this.look(name);
  }

  async read(name, id) {
    await expect(this.page.getByText(this.say(id)).first()).toBeAttached();
    await this.see(name);
  }

  /** Opens a dialog, has a look, and closes it. */
  async peek(name, id) {
    const dialogs = this.page.locator("dialog[open]");
    const before = await dialogs.count();
    await this.press(id);
    await expect(dialogs).toHaveCount(before + 1);
    await this.see(name);
    await this.page.keyboard.press("Escape");
    await expect(dialogs).toHaveCount(before);
  }

  async giveName(name, submit) {
    await this.page.locator("input[autocomplete=nickname]").fill(name);
    await this.press(submit);
  }
}

/** The pieces of a swap puzzle by place, read from the parts of the picture that they show. */
function swapOrder(page) {
  return page.locator("[data-place]").evaluateAll((all) => {
    const number = ({ style }, name) => Number(style.getPropertyValue(name));
    return all.map((piece) => number(piece, "--row") * number(piece.parentElement, "--columns") + number(piece, "--column"));
  });
}

export async function solveSwap(tourist, whenPlaying = () => {}) {
  const { page } = tourist;
  do await tourist.press("swap-shuffle");
  while (await page.locator(".urged").count());
  await whenPlaying();
  await placePieces(page);
}

export async function placePieces(page) {
  for (let order, place; (order = await swapOrder(page)), (place = order.findIndex((piece, at) => piece !== at)) >= 0; ) {
    for (const pressed of [place, order[place]]) await page.locator(`[data-place="${pressed}"]`).click({ delay: HAND_MILLIS });
    await expect.poll(async () => (await swapOrder(page))[order[place]]).toBe(order[place]);
  }
}
