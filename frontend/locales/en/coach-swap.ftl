### What the coach says of the swap puzzle. $seconds has one decimal.

advice-swap-mistakes = Check a piece’s edges before you swap: { $mistakes } of your { $swaps } swaps placed no piece.
advice-swap-searches = When a piece is hard to find, fill an easier place first: your long searches took { $seconds } s in all.
moment-swap-mistake = You put a wrong piece in row { $row }, column { $column }.
moment-swap-search = You searched for { $seconds } s before you filled row { $row }, column { $column }.
moment-swap-way = The piece that belongs there lies in row { $row }, column { $column }.
drill-fill = Find the piece that belongs at the marked place, and swap it there.

## A review's pictures

review-pace-swap = Pieces placed.
# $size is such as "4×4".
review-swap-board = The { $size } board
review-swap-times = Where the time went: the brighter a place, the longer you took to fill it.
review-swap-slowest = The slowest places:
review-swap-no-mistakes = None.
# Under the picture of a piece. So is the next.
review-swap-put = You put
review-swap-belongs = Belongs
