### Sending a photo as a puzzle, and opening one.

gift-lead = Choose a photo. Whoever opens your link has to put it together to see it.
gift-size = Size
gift-message = Message (optional)
# Above a list of the player's groups.
gift-for = Who is it for?
gift-for-anybody = Anybody with the link
gift-revealed = The photo and your message show once the puzzle is solved.
gift-make = Make the link
gift-list = Photos you have sent
gift-from = { $name } sent you a photo puzzle
gift-from-friend = Somebody sent you a photo puzzle
gift-scrambled = The photo in shuffled pieces
gift-invitation = Solve it to see the photo. The sender will see your result.
gift-see-again = See it again
gift-ready = Your puzzle is ready
gift-for-link = Anybody with the link can play it and see the photo, until you withdraw it.
gift-in-group = The members find it on their home pages. Nobody else can open the link.
gift-solvers = Who has solved it
gift-no-solvers = Nobody yet. Your home page will tell you.
gift-new = New
gift-try = Try it yourself
gift-withdraw-ask = Withdraw this puzzle?
gift-withdraw-detail = Its link stops working, and the server no longer gives out the photo. The photo stays among your own pictures.
gift-withdrawn = Puzzle withdrawn.
gift-solved-times =
    { $times ->
        [0] Not solved yet
        [one] Your puzzle was solved once
       *[other] Your puzzle was solved { $times } times
    }
gift-solved-news = Somebody has solved your puzzle
