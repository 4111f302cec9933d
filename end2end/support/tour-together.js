// The tours of gifts, groups and rooms.
import { expect } from "./test.js";
import { Bot } from "./together.js";
import { placePieces } from "./tourist.js";

const LONG_NAME = "Şükrü Öztürk-Müller";

async function gifts(tourist) {
  const { page } = tourist;
  await tourist.open("/gifts");
  await tourist.see("gift-photos", ".picture-tile");
  await page.locator(".picture-tile").first().click();
  await page.locator("select").selectOption({ index: 0 });
  await page.locator("textarea").fill("Çök güzél");
  await tourist.see("gift-details", "textarea");
  await tourist.press("gift-make");
  await tourist.see("gift-sent", ".gift-scrambled");
  await tourist.peek("gift-withdraw", "challenge-withdraw");

  const friend = new Bot(new URL(page.url()).origin);
  const { id } = await friend.send("POST", "/gifts", { picture: "bee", game: "swap-relaxed", settings: "3x2", name: LONG_NAME, message: "Çök güzél" });
  await tourist.open(`/gifts/${id}`);
  await tourist.see("gift-invitation", ".gift-scrambled");
  await tourist.press("home-play");
  await tourist.see("gift-playing", "[data-place]");
  await placePieces(page);
  await tourist.see("gift-solved", ".gift-note");

  await tourist.open("/groups");
  await tourist.read("groups", "group-new");
  await page.locator(".field input").first().fill("Öztürk-Müllér");
  await tourist.giveName("Aslı", "group-create");
  await tourist.see("group-new", ".qr");
  const [{ code }] = (await (await page.request.get("/api/groups")).json()).groups;
  await friend.send("POST", "/groups/join", { code, name: LONG_NAME });
  await page.reload();
  await tourist.see("group", ".week-table tbody tr + tr");
  await tourist.peek("group-manage", "group-manage");
  await tourist.open("/");
  await tourist.see("home-company", ".week-table");
  await tourist.open(`/groups/join/${(await friend.send("POST", "/groups", { name: "Sınıf 5ü" })).code}`);
  await tourist.read("group-invitation", "group-join-lead");
}

async function rooms(tourist) {
  const { page } = tourist;
  await tourist.open("/rooms");
  await tourist.read("rooms", "room-open");
  await page.locator("select").nth(0).selectOption({ index: 2 });
  await page.locator("select").nth(1).selectOption({ index: 0 });
  await tourist.giveName("Aslı", "room-create");
  const friend = await new Bot(new URL(page.url()).origin).join(await page.locator(".room-code").textContent(), LONG_NAME);
  await tourist.see("room-lobby", ".room-players li + li");
  await tourist.peek("room-options", "room-options");
  await tourist.press("start");
  await tourist.see("room-countdown", ".countdown, .racing");
  await expect(page.locator(".race-strip")).toBeVisible();
  await friend.swap(1);
  await tourist.see("room-racing", "[data-place]");
  await placePieces(page);
  await tourist.see("room-finished", ".lane");
  await friend.swap();
  await tourist.see("room-podium", ".podium");
}

export const TOURS = { gifts, rooms };
