//! Deals Minesweeper's boards, and works out its hints and odds.

pub use shared::mines::question::answer;
