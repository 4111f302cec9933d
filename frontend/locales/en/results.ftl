### Results, challenges and replays.

challenge-title = A challenge
challenge-unranked = You get the very same board. Since it was sent to you, the game is unranked.
challenge-accept = Take the challenge
challenge-list = Challenges you have sent
challenge-none = None yet. Finish a game and press Challenge a friend.
challenge-has-picture = shows your picture
challenge-withdraw = Withdraw

result-play-again = Play again
result-checking = Checking your result…
result-waiting = Waiting for the server. Your result is safe and will be sent.

share-copy = Copy
share-share = Share
share-picture = Share as a picture
share-save-picture = Save as a picture
share-copied = Copied. Paste it wherever you like.
share-by-hand = Select the text to copy it.
share-only-here = This address works on this computer alone. For other devices, open Puzzlebox by its address in your network.
share-only-nearby = This link works only in your own network, such as your Wi-Fi.

challenge-a-friend = Challenge a friend
challenge-sent-lead = This link deals the very same board, with your result to beat. You can withdraw it on your profile page.
challenge-picture-ask = Send your picture too?
challenge-picture-detail = Anyone with the link will see it, until you withdraw the challenge. Without it, your friend plays the same board on a gallery picture.
challenge-with-picture = With my picture
challenge-without-picture = Without it

challenge-had-help = You had help, so this one has no winner.

replay-back-to-scores = Back to the scores
# A button: it plays the recording.
replay-play = Play
replay-position = Position
replay-speed = Speed
replay-of = Replay: { $game }

## A result's place. $table is a table's name, such as "Expert · No-guess".

result-rank-personal-best = Personal best: number { $rank } in { $table }
result-rank-this-game = This game: number { $rank } in { $table }
result-rank-your-best = Your best: number { $rank } in { $table }

## A result that has no place. $reason is one or two whole sentences.

# $result is a game's summary, such as "55 points in 11 moves".
result-unranked = { $result } (unranked)
result-postponed = { $reason } Your result is safe, and will be sent when the server can take it.
result-not-accepted = The server did not accept this result. { $reason }
result-unranked-because = Unranked. { $reason }
result-time-unranked-because = Time unranked. { $reason }
unranked-assisted = A hint or an undo was used.
unranked-played-before = This board had been played before.
unranked-given-up = This attempt had been given up.
unranked-sent = This board was sent by a friend.
unranked-forked = This game moved on in two places.
unranked-long-pause = The game was paused for more than a minute.
unranked-old-rules = The game was dealt by an earlier release.
unranked-day-closed = That day's table has closed.
unranked-removed = The site's operator took this score off the tables.
unranked-too-fast = The moves came faster than hands can make them.

## Sending and taking a challenge

challenge-from = { $name } challenges you to { $game }
challenge-from-friend = A friend challenges you to { $game }
challenge-beat = You beat { $name }.
challenge-beat-friend = You beat your friend.
challenge-level-with = A dead heat with { $name }.
challenge-level-with-friend = A dead heat with your friend.
challenge-ahead = { $name } stays ahead.
challenge-friend-ahead = Your friend stays ahead.
challenge-their-result = Their result: { $result }
challenge-tie = Time breaks the tie: yours { $yours }, theirs { $theirs }.

## A photo that was sent as a puzzle, and a game in a room

# Where a board came from, before its mode. So is the next.
game-gift = Photo puzzle
game-room = Room
picture-sent = The photo
gift-by = From { $name }
gift-by-friend = From a friend
gift-send-back = Send one back
gift-sender-sees = The sender can see your result and its replay.
gift-name-hint = Your name tells the sender who solved it.
game-guide-in-room = In a room, the clock cannot be paused, and there are no hints or new boards.
swap-race-note = Each wrong swap adds { $seconds } seconds.
# A button under the sliding puzzle's board in a room.
slide-numbers-short = Numbers
