### Live rooms. A round is one board, which everybody plays at once.

room-lead = Race on the same board at the same moment, at one table or far apart.
room-join = Join a room
room-code = Room code
room-code-missing = Type the room’s code first.
room-another-code = Enter another code
room-with-code = Room { $code }
room-list = Your rooms
room-only-watch = Only watch
room-open = Open a room
room-create = Open the room
room-picture = Picture
room-any-picture = A different one each round
room-choose-picture = Choose
room-rounds = Rounds
room-time-limit = Time limit
room-projector = Watch on a big screen
room-projector-hint = For a projector. This device shows the code and the race, and does not play.
# Followed by an address, and below it the code.
room-join-at = Join at
room-link-lead = Anybody with this link can join, until the room is locked.
room-is-locked = Locked: nobody else can join.
room-players-hint = Press a name to change it, or to remove that player.
# Each of these three follows a player's name.
room-leads = leader
room-watches = watches
room-away = away
room-waiting-for = Waiting for { $name } to start
room-offline = No connection. Your moves are kept, and sent when you are back online.
room-options = Options
room-lock = Lock the room
room-lock-hint = Nobody else can join.
room-change-game = Choose another game
room-change-note = Everybody stays in the room, and the points begin anew.
room-remove = Remove from the room
room-remove-ask = Remove this player?
room-remove-detail = { $name } cannot come back to this room from that device.
room-leave = Leave the room
room-leave-ask = Leave the room?
room-leave-detail = You can come back with the code, unless the room is locked.
room-leave-leader = The player who joined first after you becomes the leader. If nobody is left, the room closes.
room-round-of = Round { $round } of { $rounds }
room-goal-time = The best time wins.
room-goal-score = The highest score wins.
room-progress = The race
# The player's place in a round so far. It has room for about eight letters.
room-place-of = { $place } of { $racers }
room-lost = Ouch!
room-lost-detail = The same board starts again, and the clock runs on.
room-finished = You have finished. The others are still playing.
room-latecomer = This round has begun. You play in the next one.
room-time-left = { $time } left
room-end = End the round
room-end-ask = End the round now?
room-end-detail = Whoever has not finished is placed by how far they have come.
room-standings = Standings
room-final = Final standings
room-podium = Podium
# The heads of three narrow columns: the points for this round, its result, and the points of all rounds so far.
room-round-points = Points
room-last-round = Last round
room-total = Total
# Under the name of a player whose result reached the server well after its time.
room-late = sent late
room-rule = If you make a move, you get a point for the round, and one for each player behind you.
room-next-round = Next round
# Another match with the same people.
room-again = Again
room-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
room-rounds-count =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }
room-players =
    { $players ->
        [0] No players yet
        [one] One player
       *[other] { $players } players
    }
room-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
room-restarts =
    { $restarts ->
        [one] one restart
       *[other] { $restarts } restarts
    }
