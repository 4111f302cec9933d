### What the coach says of the word game.

## What to work on

advice-words-begin = Fang mit einem kurzen Wort an: Schon wenige Buchstaben bringen Punkte.
advice-words-more =
    Spiel mehr Wörter, auch kurze: Diesmal { $words ->
        [one] war es nur { $words } Wort
       *[other] waren es nur { $words } Wörter
    }.
advice-words-longer = Probier vor dem Legen einen Buchstaben mehr: Das hätte bei { $short } von { $words } geklappt.
advice-words-dearer = Bau auf die Steine mit den höchsten Zahlen: In { $turns } von { $words } Zügen brachte ein kaum längeres Wort mehr.

## The score beside the best

words-rank-title =
    { $rank ->
        [0] Wortneuling
        [1] Worttalent
        [2] Wortprofi
        [3] Wortass
       *[other] Wortgenie
    }
words-share =
    { $turns ->
        [one] Du hast { $points } erreicht, das beste geläufige Wort bringt { $par }: Das sind { $share }.
       *[other] Du hast { $points } erreicht, die besten geläufigen Wörter bringen in ebenso vielen Zügen { $par }: Das sind { $share }.
    }
words-tip-longer =
    Ein Buchstabe mehr als dein { $word }, und { $gain ->
        [one] { $gain } Punkt
       *[other] { $gain } Punkte
    } mehr.
words-tip-short = { $points } Punkte mit nur { $letters } Buchstaben.

## Moments and drills

moment-words-better = Du hast { $word } für { $scored } gespielt. Dasselbe Spielfeld bot { $better } für { $points }.
moment-words-missed = Du hast kein Wort gespielt. Das Spielfeld bot { $better } für { $points }.
moment-words-way = Die markierten Steine ergeben { $word }, für { $points } Punkte.
drill-score = Spiel ein Wort mit mindestens { $points } Punkten.

## A review

review-pace-words = Punkte.
review-words-worth-knowing = Gut zu wissen
review-words-look-up = Diese hast du verpasst. Wähle ein Wort, um es nachzuschlagen.
