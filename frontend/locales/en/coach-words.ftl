### What the coach says of the word game. Words come in capitals.

## What to work on

advice-words-begin = Start with a short word: even a few letters score.
advice-words-more =
    Play more words, and let short ones do: you played { $words ->
        [one] only { $words } word
       *[other] only { $words } words
    }.
advice-words-longer =
    Try each word with one more letter: that would have worked for { $words ->
        [one] { $short } of { $words } word
       *[other] { $short } of your { $words } words
    }.
advice-words-dearer =
    Build on the tiles with the highest numbers: a better word was within reach in { $words ->
        [one] { $turns } of { $words } turn
       *[other] { $turns } of { $words } turns
    }.

## The score beside the best. $turns is the number of words that were played.

words-rank-title =
    { $rank ->
        [0] Word scout
        [1] Word finder
        [2] Wordsmith
        [3] Word expert
       *[other] Word master
    }
words-share =
    { $turns ->
        [one] You scored { $points } where the best common word makes { $par }: that is { $share }.
       *[other] You scored { $points } where the best common words make { $par } in as many turns: that is { $share }.
    }
words-tip-longer =
    One letter more than your { $word }, and { $gain ->
        [one] { $gain } point
       *[other] { $gain } points
    } more.
words-tip-short = { $points } points from just { $letters } letters.

## Moments and drills

moment-words-better = You played { $word } for { $scored }. The same board had { $better } for { $points }.
moment-words-missed = You played no word. The board had { $better } for { $points }.
moment-words-way = The marked tiles spell { $word }, for { $points } points.
drill-score = Play one word that scores { $points } or more.

## A review

review-pace-words = Points.
review-words-worth-knowing = Worth knowing
review-words-look-up = You missed these. Choose a word to look it up.
