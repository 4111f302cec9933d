// Plays the sliding puzzle, reading the board as a screen reader would.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { binary } from "./programs.js";
import { HAND_MILLIS, button, expect } from "./test.js";

export const tile = (page, number) => page.locator(`[data-tile="${number}"]`);

export const shuffled = (page) => expect(page.locator(".slide-board.playing")).toBeVisible({ timeout: 15_000 });

/** Row by row, with 0 for the gap. */
export function tiles(page) {
  return page.locator("[data-tile]").evaluateAll((all) => {
    const board = Array(all.length + 1).fill(0);
    for (const { ariaLabel } of all) {
      const [row, column, number] = ariaLabel.match(/\d+/g).map(Number);
      board[(row - 1) * Math.sqrt(board.length) + column - 1] = number;
    }
    return board;
  });
}

/** The tiles to move, by `puzzlebox slide solve`. */
export function solution(board) {
  return execFileSync(binary, ["slide", "solve"], { input: board.join(" ") }).toString().split(" ").slice(1).map(Number);
}

/** Each move of a solution as the place of its tile and the arrow key that slides it. */
export function steps(start) {
  const board = [...start];
  const side = Math.sqrt(board.length);
  return solution(board).map((number) => {
    const [gap, place] = [board.indexOf(0), board.indexOf(number)];
    [board[gap], board[place]] = [number, 0];
    return { place, key: { 1: "ArrowRight", [-1]: "ArrowLeft", [side]: "ArrowDown", [-side]: "ArrowUp" }[gap - place] };
  });
}

/** A function from a place to its middle on the screen. */
export async function spots(page) {
  const { x, y, width, height } = await page.locator(".slide-board").boundingBox();
  const side = Math.sqrt((await tiles(page)).length);
  return (place) => ({ x: x + (((place % side) + 0.5) * width) / side, y: y + ((Math.floor(place / side) + 0.5) * height) / side });
}

export async function startSlide(page, { size, picture = "Red panda" } = {}) {
  await page.goto("/slide");
  if (size) await button(page, size).click();
  await button(page, picture).click();
  await shuffled(page);
}

/** Opens a record as a saved game. With `board`, that is a retry of this very board. */
export async function openSlide(page, { board, ...given }) {
  const dealt = board && { settings: String(Math.sqrt(board.split(" ").length)), origin: "retry", events: [`0 deal ${board}`] };
  const id = randomBytes(16).toString("hex");
  const record = { id, game: "slide", version: 1, seed: "0000000000000001", origin: "fresh", picture: "bee", events: [], clock: 0, ...dealt, ...given };
  const entry = { record, chunks: 0, notes: { saved_at: Date.now(), held: false, paused: 0, name: "" }, over: false, outcome: null };
  await page.addInitScript(([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value), [`puzzlebox:save:${record.id}`, JSON.stringify(entry)]);
  await page.goto(`/slide/play/${record.id}`);
  await shuffled(page);
}

/** From an untouched game to its result panel, by keyboard. Gives the number of moves. */
export async function finishSlide(page) {
  await shuffled(page);
  const moves = steps(await tiles(page));
  for (const { key } of moves) await page.keyboard.press(key, { delay: HAND_MILLIS });
  await expect(page.getByRole("heading", { name: "Puzzle solved!" })).toBeVisible();
  return moves.length;
}
