// Opens and joins rooms, and plays in them without a browser where a test needs a crowd.
import { button, expect } from "./test.js";

export const strip = (page) => page.getByRole("region", { name: "The race" });

/** Each row of the standings: place, name, result, points and total. */
export const standings = (page) => page.locator(".standings tbody tr");

/** Gives the room's code. */
export async function openRoom(page, { game = "Swap", mode, rounds = "1", name = "Ada", projector = false, choose = () => {} } = {}) {
  await page.goto("/rooms");
  await page.getByRole("radio", { name: game, exact: true }).check();
  await choose();
  if (mode) await page.getByLabel("Mode").selectOption({ label: mode });
  await page.getByLabel("Rounds").selectOption({ label: rounds });
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("switch", { name: "Watch on a big screen" }).setChecked(projector);
  await button(page, "Open the room").click();
  return page.locator(".room-code").textContent();
}

export async function joinRoom(page, code, name) {
  await page.goto(`/rooms/${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page.locator(".room-player.own")).toContainText(name);
  return page;
}

export async function startRound(leader, racers, label = "Start") {
  // The button takes no press in the moment after a round has ended.
  await expect(async () => {
    if (await button(leader, label).isVisible()) await button(leader, label).click({ timeout: 2000 });
    await expect(leader.locator(".countdown, .racing, .lanes")).toBeAttached({ timeout: 1000 });
  }).toPass();
  for (const racer of racers) await expect(strip(racer)).toBeVisible();
}

/** Another player, who speaks to the API alone. */
export class Bot {
  constructor(origin) {
    this.origin = origin;
  }

  async send(method, path, body) {
    const reply = await fetch(`${this.origin}/api${path}`, { method, headers: { cookie: this.cookie ?? "" }, body: JSON.stringify(body) });
    this.cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    const text = await reply.text();
    expect(reply.ok, `${method} ${path}: ${text}`).toBe(true);
    return text && JSON.parse(text);
  }

  async join(code, name) {
    this.room = `/rooms/${code}`;
    this.seat = (await this.send("POST", `${this.room}/players`, { name })).own[0][0];
    return this;
  }

  /** Makes at most so many right moves in a round of the swap puzzle. */
  async swap(moves = Infinity) {
    const { round } = await this.send("GET", this.room);
    const events = rightSwaps(round.board, Math.max(0, Date.now() - round.starts_at), moves);
    await this.send("POST", `${this.room}/moves`, { round: round.board.id, seat: this.seat, after: 0, events });
  }

  /** Makes the next right move, and sends that alone, as a browser does. */
  async swapOnce() {
    this.round ??= (await this.send("GET", this.room)).round;
    const { board, starts_at } = this.round;
    const after = this.sent ?? 0;
    const events = rightSwaps(board, Math.max(0, Date.now() - starts_at), Math.max(0, after - board.events.length) + 1).slice(after);
    await this.send("POST", `${this.room}/moves`, { round: board.id, seat: this.seat, after, events });
    this.sent = after + events.length;
  }
}

/** A swap puzzle's events, played on from its board. */
function rightSwaps(board, millis, moves = Infinity) {
  const [order, events] = [board.events.at(-1).split(" ").slice(2).map(Number), [...board.events]];
  for (let place; moves-- > 0 && (place = order.findIndex((piece, at) => piece !== at)) >= 0; ) {
    const other = order.indexOf(place);
    events.push(`${millis} move ${place} ${other}`);
    [order[place], order[other]] = [place, order[place]];
  }
  return events;
}
