// Finds and starts the daily boards.
import { button, expect } from "./test.js";

export const DAY = 86_400_000;

/** The date on the page's own calendar, in days since 1970. */
export const today = (page) => page.evaluate((day) => Math.floor((Date.now() - new Date(Date.now()).getTimezoneOffset() * 60_000) / day), DAY);

export const dailyRow = (page, game = "Swap puzzle") => page.getByRole("region", { name: "Today’s boards" }).getByRole("listitem").filter({ hasText: game });

/** From the home page, by way of the page that says what the board is. */
export async function startDaily(page, game) {
  await page.goto("/");
  await dailyRow(page, game).getByRole("link").click();
  await button(page, "Start").click();
  await expect(page).toHaveURL(/\/play\//);
}
