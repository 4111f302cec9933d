// The tour of the host's page.
import { quarters } from "./photos.js";
import { Bot } from "./together.js";
import { solveSwap } from "./tourist.js";

async function host(tourist, server) {
  const { page } = tourist;
  await tourist.open("/host?key=spent");
  await tourist.read("host-link-spent", "host-link-spent");
  await tourist.open(server.run("host-link"));
  await tourist.read("host-closed", "host-nothing");

  await tourist.open("/swap");
  await page.locator("input[type=file]").setInputFiles(await quarters(page, { name: "Çiçek.jpg" }));
  await tourist.press("picture-use");
  await tourist.giveName("Aslı", "start");
  await solveSwap(tourist);
  await page.locator(".standing .proud").first().waitFor();
  await new Bot(server.url).send("POST", "/gifts", { picture: "bee", game: "swap", name: "Şükrü Öztürk-Müller", message: "Çök güzél" });

  await server.restartWith({ PUBLIC_URL: "http://192.168.100.200:3000", STORAGE_LIMIT_MB: "900" });
  await tourist.open("/host");
  for (const list of ["names", "texts", "pictures", "scores", "players"]) {
    await tourist.press(`host-${list}`);
    await tourist.see(`host-${list}`, ".host-list");
  }
  await tourist.press("host-pictures");
  await page.locator(".picture-tile").click();
  await tourist.see("host-manage", ".host-picture");
  await tourist.peek("host-remove", "host-remove-player");
  await page.keyboard.press("Escape");
  await tourist.peek("host-withdraw", "host-withdraw-all");
}

export const TOURS = { host };
