### What surrounds any game's board, and the list of saved games.

game-leave = Leave the game
game-paused = Paused
game-paused-detail = The clock has stopped and your game is saved.
game-paused-race = More than a minute of pauses keeps it out of the timed tables.
game-paused-too-long = It has been paused for more than a minute, so it stays out of the timed tables.
game-resume = Resume
game-how-to-play = How to play
game-help-title = Play on unranked?
game-help-detail = A game that uses a hint or an undo stays out of the public tables. It still counts in your own statistics, but not as a best.
game-help-yes = Play unranked
game-forked = This game also moved on elsewhere. Both versions are kept, and this one is unranked.
game-deleted = That game was deleted in another tab or on another device.
game-daily-kept = The daily board is kept. Continue it from the home page.
# Where a board came from, before its mode: "Retry · Expert". So are the next three.
game-retry = Retry
game-daily = Daily
game-challenge = Challenge
game-second-version = Second version
game-gone-title = This game is not here
game-gone-detail = It was finished or deleted, or it belongs to another browser. If you are offline, try again later.
game-new-game = Start a new game
game-name-ask = Put your name on it?
game-name-public = Everyone who plays here can see it in the tables.
game-name-save = Save name
game-offline = Offline
game-offline-detail = The server cannot be reached. Play on: your moves and scores are kept here and sent later.
game-not-saving = Cannot save
game-not-saving-detail = This browser's storage is full or blocked, so not everything can be saved on this device. You can still play.
game-name-missing = Type a name first.

# The heading of the list of unfinished games.
saves-title = Continue
saves-delete = Delete this game
saves-ask = Delete this game?
saves-detail = It is removed from all your devices. Scores that it has earned stay.
saves-daily-detail = This is your one attempt at that daily board. Once it is deleted, you can only play the board unranked.
saves-only-here = The server has no room for more unfinished games, so some are on this device alone. Finish or delete a few.
saves-show-all = Show all { $games } games

## Beside a game's title

game-unranked = Unranked
# Long pauses keep it out of the tables by time, and other tables remain.
game-time-unranked = Time unranked

## Faults

game-cannot-start = This game cannot be started. Reload to get the latest version of Puzzlebox.
game-no-solver = The solver could not be loaded. Check your connection and try again.
