// Times `review` on records that are as long and as hard as the rules allow, and counts the moves of `slide solve --rows`.
import { record, run, shuffled, slideBoard } from "../../../end2end/support/coach.js";

const MOST_EVENTS = 20_000;
const BOARDS = 200;
/** The mean moves of Simon Tatham's Fifteen, by side. */
const FIFTEEN = { 4: 107, 5: 236, 6: 436, 8: 1117 };

/**
 * Fills a record up with an even number of one move, which changes nothing.
 * @param {string[]} opening
 * @param {string} filler
 * @param {string[]} rest
 * @returns {[number, string][]}
 */
function filledUp(opening, filler, rest) {
  const room = MOST_EVENTS - opening.length - rest.length;
  return [...opening, ...Array(room - (room % 2)).fill(filler), ...rest].map((text, index) => [index < opening.length ? 0 : 1 + (index % 7), text]);
}

/**
 * The largest board, opened in a scattered order, so that nearly every move is a guess with tangled odds.
 * @param {number} count Of mines.
 */
function mines(count) {
  const cells = shuffled(2500, 1);
  const laid = new Set(cells.slice(0, count));
  const digit = (first) => [0, 1, 2, 3].reduce((sum, bit) => 2 * sum + laid.has(4 * first + bit), 0).toString(16);
  const touchesMine = (cell) => [...laid].some((mine) => Math.abs((mine % 50) - (cell % 50)) < 2 && Math.abs(Math.floor(mine / 50) - Math.floor(cell / 50)) < 2);
  const [start, ...numbers] = cells.slice(count).filter(touchesMine);
  const opening = [`move reveal ${start}`, `deal ${[...Array(625).keys()].map(digit).join("")}`];
  return record("mines", `50x50/${count} random`, filledUp(opening, `move flag ${cells[0]}`, numbers.map((cell) => `move reveal ${cell}`)));
}

function slide() {
  const board = slideBoard(8, 1).join(" ");
  const way = run("slide solve --rows", board).split(" ").slice(1).map((tile) => `move ${tile}`);
  return record("slide", "8", filledUp([`deal ${board}`], way[0], way));
}

function swap() {
  const order = [...Array(255).keys()].map((place) => (place + 5) % 255);
  return record("swap-relaxed", "17x15", filledUp([`deal ${order.join(" ")}`], "move 0 100", []));
}

/**
 * As many words as a game can have, on a board that is rich in them.
 * @param {string} language
 */
function words(language) {
  const letters = "aaeeeiioustrnlsdmgbhckprt";
  const all = run(`words find --language ${language} ${letters}`).split("\n").filter((word) => word.length <= 6);
  const tiles = (word) => [...word].reduce((taken, letter) => [...taken, [...letters].findIndex((own, tile) => own === letter && !taken.includes(tile))], []);
  const turns = all.slice(0, 999).flatMap((word) => [`move ${tiles(word).join(" ")}`, `deal ${word}`]).slice(0, -1);
  return record(language === "en" ? "words" : `words-${language}`, "classic practice", filledUp([`deal ${letters}`], "pause 1", turns));
}

/** @param {import("./in-browser.js").Report} report */
export function commandLine(report) {
  const records = { "Minesweeper, 500 mines": mines(500), "Minesweeper, 1,000 mines": mines(1000), "the sliding puzzle": slide(), "the swap puzzle": swap(), "English words": words("en"), "German words": words("de") };
  for (const [name, longest] of Object.entries(records)) {
    const began = performance.now();
    run("review", JSON.stringify(longest));
    report(`The longest record of ${name}`, [performance.now() - began], 10_000, "ms");
  }
  for (const [side, target] of Object.entries(FIFTEEN)) {
    const boards = Array.from({ length: BOARDS }, (_, index) => slideBoard(Number(side), 7919 * (index + 1)).join(" "));
    const moves = run("slide solve --rows", boards.join("\n")).split("\n").reduce((sum, line) => sum + parseInt(line), 0);
    report(`${side}x${side} by rows, mean of ${BOARDS}`, [moves / BOARDS], target, "moves");
  }
}
