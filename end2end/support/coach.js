// Finished games with known lapses, for the coach to review. They go straight to the server, as games of long ago would be.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { binary } from "./programs.js";
import { expect } from "./test.js";

export const run = (command, input) => execFileSync(binary, command.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 }).trim();

/** `moves` are pairs of a wait and an event's text. The board is a made-up one unless a seed deals it, and so cannot be ranked. */
export function record(game, settings, moves, more) {
  let clock = 0;
  const events = moves.map(([wait, text]) => `${(clock += wait)} ${text}`);
  return { id: randomBytes(16).toString("hex"), game, version: 1, settings, seed: "0000000000000001", origin: "fork", picture: null, events, clock, ...more };
}

/** The same order every time. */
export function shuffled(count, seed) {
  const order = [...Array(count).keys()];
  for (let last = count - 1; last > 0; last--) {
    seed = (seed * 48_271) % 2_147_483_647;
    const other = seed % (last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

const PRESETS = { beginner: [9, 9, 10], expert: [30, 16, 99] };

/** A ranked win by hints' logic, which stops for some seconds at each pattern. With `loses`, it guesses at the first instead. */
export function minesGame({ preset = "beginner", seed = 23, pace = 400, loses = false } = {}) {
  const [columns, rows, mines] = PRESETS[preset];
  const isMine = [...run(`mines deal --width ${columns} --height ${rows} --mines ${mines} --start 4,4 --seed ${seed}`).replaceAll("\n", "")].map((cell) => cell === "*");
  const cells = [...isMine.keys()];
  const around = (cell) => cells.filter((near) => Math.abs((near % columns) - (cell % columns)) < 2 && Math.abs(Math.floor(near / columns) - Math.floor(cell / columns)) < 2);
  const shown = cells.map(() => "?");
  const open = (cell) => {
    if (shown[cell] !== "?") return;
    shown[cell] = around(cell).filter((near) => isMine[near]).length;
    if (shown[cell] === 0) around(cell).forEach(open);
  };
  const deal = isMine.map(Number).join("").match(/.{1,4}/g).map((bits) => parseInt(bits.padEnd(4, "0"), 2).toString(16)).join("");
  const moves = [[0, `move reveal ${4 * columns + 4}`], [0, `deal ${deal}`]];
  open(4 * columns + 4);
  while (cells.some((cell) => shown[cell] === "?" && !isMine[cell])) {
    const hint = JSON.parse(run(`mines hint --mines ${mines}`, shown.join("").match(new RegExp(`.{${columns}}`, "g")).join("\n")));
    if (loses && hint.pattern) {
      moves.push([pace, `move reveal ${cells.findLast((cell) => isMine[cell])}`]);
      break;
    }
    for (const [index, cell] of hint.safe.map(([row, column]) => row * columns + column).entries()) {
      if (shown[cell] === "?") moves.push([hint.pattern && index === 0 ? 12 * pace + moves.length * 10 : pace, `move reveal ${cell}`]);
      open(cell);
    }
  }
  return record("mines", `${preset} no-guess`, moves, { origin: "fresh", seed: seed.toString(16).padStart(16, "0") });
}

/** A shuffle that can be solved. */
export function slideBoard(side, seed) {
  const board = shuffled(side * side, seed);
  const tiles = board.filter(Boolean);
  const inversions = tiles.reduce((sum, tile, at) => sum + tiles.slice(at).filter((later) => later < tile).length, 0);
  return (inversions + (side - 1) * (side - 1 - Math.floor(board.indexOf(0) / side))) % 2 ? slideBoard(side, seed + 1000) : board;
}

/** Row by row, with a tile pushed to and fro after every 25 moves. */
export function slideGame({ side = 4, seed = 1, pace = 400 } = {}) {
  const board = slideBoard(side, seed);
  const way = run("slide solve --rows", board.join(" ")).split(" ").slice(1);
  const pushes = way.flatMap((tile, index) => Array(index % 25 === 10 && index < way.length - 1 ? 9 + 2 * Math.floor(index / 25) : 1).fill(tile));
  return record("slide", String(side), [[0, `deal ${board.join(" ")}`], ...pushes.map((tile) => [pace, `move ${tile}`])], { picture: "bee" });
}

/** One 4×4 level with two mistakes and one long search. */
export function swapGame({ seed = 1, pace = 1500 } = {}) {
  const order = [0, ...shuffled(15, seed).map((piece) => piece + 1)];
  const moves = [[0, `deal ${order.join(" ")}`]];
  const swap = (wait, one, other) => {
    [order[one], order[other]] = [order[other], order[one]];
    moves.push([wait, `move ${one} ${other}`]);
  };
  for (let place; (place = order.findIndex((piece, at) => piece !== at)) >= 0; ) {
    const wrong = order.findIndex((piece, at) => at > place && ![at, place].includes(piece) && order[place] !== at);
    if ([2, 5].includes(moves.length)) swap(pace, wrong, place);
    else swap(moves.length === 8 ? 9 * pace : pace + 70 * moves.length, order.indexOf(place), place);
  }
  return record("swap", "classic", [...moves, [0, "move stop"]], { picture: "bee" });
}

/** A Classic game of short words, in which each tile gets its own letter again. */
export function wordsGame({ words = ["rat", "ten", "lids", "son", "cheap", "hum", "planet"], letters = "ratenlidsocphumeaxgbwiyfk", game = "words" } = {}) {
  const turn = (word) => [[Math.floor(170_000 / words.length), `move ${[...word].map((letter) => letters.indexOf(letter)).join(" ")}`], [0, `deal ${word}`]];
  return record(game, "classic", [[0, `deal ${letters}`], ...words.flatMap(turn), [10_000, "move end"]]);
}

/** Gives the page's player these results, and the id of the last. */
export async function submit(page, ...records) {
  for (const record of records) {
    const reply = await page.request.post("/api/scores", { data: { record } });
    expect(reply.ok(), await reply.text()).toBe(true);
  }
  return records.at(-1).id;
}

/** The certainly safe cells of the small board on the screen, by `puzzlebox mines odds`. */
export async function provedSafe(page) {
  const cells = await page.locator("[data-cell]").evaluateAll((all) => {
    const shown = [];
    for (const cell of all) shown[cell.dataset.cell] = cell.matches(".open") ? cell.textContent || "0" : "?";
    return shown;
  });
  const mines = Number(await page.locator(".readout dd").first().textContent()) + (await page.locator("[data-cell].flag").count());
  const { odds } = JSON.parse(run(`mines odds --mines ${mines}`, cells.join("").match(new RegExp(`.{${Math.sqrt(cells.length)}}`, "g")).join("\n")));
  return odds.flat().flatMap((chance, cell) => (chance === 0 ? [cell] : []));
}
