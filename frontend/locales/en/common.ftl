### Words that many screens use.

menu = Menu
# The public tables.
scores = Scores
statistics = Statistics
profile = Profile
who-is-playing = Who is playing?
settings = Settings
about = About
new-game = New game
time-left = Time left
start = Start
time = Time
moves = Moves
hint = Hint
zoom = Zoom
result = Result
skip = Skip
back = Back
# A button under a board. It shows the whole picture.
peek = Peek
mode = Mode
your-name = Your name
# The points of one game.
score = Score
highest-score = Highest score
name = Name
save = Save
game = Game
delete = Delete
cancel = Cancel
close = Close
try-again = Try again
# A noun: the recording of a game.
replay = Replay
# A noun: what the coach says of a finished game.
review = Review
# A noun: the coach's drills.
practice = Practice
lessons = Lessons
pause = Pause
mode-daily = Daily
# How the spoken name of a board's cell begins.
board-position = Row { $row }, column { $column }
stars = { $stars } of 3 stars
