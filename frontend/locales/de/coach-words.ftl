### What the coach says of the word game.

## What to work on

advice-words-begin = Fang mit einem kurzen Wort an: Schon wenige Buchstaben bringen Punkte.
advice-words-more =
    Leg mehr Wörter, auch kurze: Diesmal { $words ->
        [one] war es nur { $words } Wort
       *[other] waren es nur { $words } Wörter
    }.
advice-words-longer = Probier jedes Wort mit einem Buchstaben mehr: Das hätte { $short } von { $words } Mal geklappt.
advice-words-dearer = Setz auf die Steine mit den höchsten Zahlen: { $turns } von { $words } Mal hätte ein höchstens etwas längeres Wort mehr gebracht.

## The score beside the best

words-rank-title =
    { $rank ->
        [0] Wortscout
        [1] Worttalent
        [2] Wortprofi
        [3] Wort-Ass
       *[other] Wortgenie
    }
words-share =
    { $turns ->
        [one] Du hast { $points } Punkte erzielt, das beste geläufige Wort bringt { $par }. Du kommst also auf { $share }.
       *[other] Du hast { $points } Punkte erzielt, die besten geläufigen Wörter bringen in ebenso vielen Zügen { $par }. Du kommst also auf { $share }.
    }
words-tip-longer =
    Ein Buchstabe mehr als in deinem Wort { $word } bringt { $gain ->
        [one] { $gain } Punkt
       *[other] { $gain } Punkte
    } mehr.
words-tip-short = { $points } Punkte mit nur { $letters } Buchstaben.

## Moments and drills

moment-words-better = Du hast { $word } für { $scored } Punkte gelegt. Auf demselben Spielfeld gab es { $better } für { $points }.
moment-words-missed = Du hast kein Wort gelegt. Auf dem Spielfeld gab es { $better } für { $points } Punkte.
moment-words-way = Die markierten Steine ergeben { $word } und bringen { $points } Punkte.
drill-score = Leg ein Wort, das mindestens { $points } Punkte bringt.

## A review

review-pace-words = Punkte.
review-words-worth-knowing = Wörter zum Merken
review-words-look-up = Diese Wörter sind dir entgangen. Wähle eins, um es nachzuschlagen.
