// Links two browsers, and looks at what the server holds.
import { button, expect } from "./test.js";

/** Gives the code. */
export async function link(page, other) {
  await page.goto("/profile");
  await button(page, "Show a code").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const code = await page.locator(".link-code strong").textContent();
  await other.goto(`/link/${code.toLowerCase()}`);
  await button(other, "Link").click();
  await expect(other.getByText("This browser is linked.")).toBeVisible();
  return code;
}

export const gameId = (page) => page.url().split("/").pop();

/** A reply to the page's own player. */
export const get = async (page, path) => (await page.request.get(path)).json();

/** How many moves the server has of a game. */
export async function savedMoves(page, id) {
  return (await (await page.request.get(`/api/saves/${id}`)).text()).split(" move ").length - 1;
}

/** Every ranked Classic run. */
export const runs = async (server) => (await (await fetch(`${server.url}/api/scores?game=swap&rows=runs`)).json()).scores;
