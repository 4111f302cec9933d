// The four games, each with the way to play it to its end.
import { finishMines } from "./mines.js";
import { finishSlide } from "./slide.js";
import { shuffle, solve } from "./swap.js";
import { finishWords } from "./words.js";

const finishSwap = (page) => shuffle(page).then(() => solve(page));

export const GAMES = [
  { name: "swap", title: "Swap puzzle", finish: finishSwap },
  { name: "slide", title: "Sliding puzzle", finish: finishSlide },
  { name: "mines", title: "Minesweeper", finish: finishMines },
  { name: "words", title: "Word game", finish: finishWords },
];
