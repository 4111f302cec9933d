### What the coach says of the sliding puzzle.

## Teach me

teach-tile = Bring die { $tile } an ihren markierten Platz.
teach-pair = Bring { $low } und { $high } zusammen ans Ziel.
teach-park =
    { $row ->
        [yes] Das letzte Teil einer Zeile passt nicht allein hinein. Park zuerst die { $first } in der Ecke, am Platz der { $second }.
       *[no] Die letzten zwei Zeilen löst du Spalte für Spalte. Park zuerst die { $first } am Platz der { $second }.
    }
teach-line-up =
    { $row ->
        [yes] Lass die { $first } in der Ecke und bring die { $second } darunter.
       *[no] Lass die { $first } dort und bring die { $second } rechts daneben.
    }
teach-free =
    { $row ->
        [yes] Parken würde die { $second } einsperren. Schieb beide im Kreis, bis die { $first } in der Ecke liegt und die { $second } darunter.
       *[no] Parken würde die { $second } einsperren. Schieb beide im Kreis, bis die { $first } oben liegt und die { $second } rechts daneben.
    }
teach-turn-in =
    { $row ->
        [yes] Jetzt eindrehen: Bring die Lücke links neben die { $first }. Dann rutscht die { $first } nach links, die { $second } folgt nach oben.
       *[no] Jetzt eindrehen: Bring die Lücke unter die { $first }. Dann rutscht die { $first } nach unten, die { $second } folgt nach links.
    }
teach-corner = Schieb die letzten drei Teile im Kreis, bis sie am Platz sind.

## What to work on

advice-slide-detours =
    Übe { $topic ->
        [one-tile] den Weg einzelner Teile
        [row-end] die Zeilenenden
       *[last-rows] die letzten zwei Zeilen
    }: Dort hast du { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } mehr gebraucht als der Coach.
advice-slide-stops = Such das nächste Teil schon beim Schieben: Lange Denkpausen haben dich insgesamt { $seconds } s gekostet.
advice-slide-alone = In diesem Spiel hattest du Hilfe, also probier das nächste allein.
advice-slide-speed = Arbeite nur noch am Tempo: Mit { $moves } Zügen brauchst du nicht mehr als der Coach, der Zeile für Zeile auf { $coach } kommt.

## Moments and drills

moment-slide-detour =
    Für { $tiles ->
        [1] die { $low }
        [2] die { $low } und die { $high }
       *[other] die letzten drei Teile
    } hast du { $moves } Züge gebraucht. Es geht auch mit { $best }.
moment-slide-way =
    Um { $tiles ->
        [one] das markierte Teil
       *[other] die markierten Teile
    } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } ans Ziel zu bringen, schieb zuerst die { $tile }.
drill-bring-home =
    Bring { $tiles ->
        [one] das markierte Teil
       *[other] die markierten Teile
    } in höchstens { $moves } Zügen ans Ziel. Lass fertige Teile am Platz.
drill-moves-so-far = Züge bisher: { $moves }.

## A review's table

review-pace-slide = Teile am Platz, Zeile für Zeile.
review-slide-rows = Zeile für Zeile
review-slide-stage = Zeile
review-slide-row =
    { $last ->
        [yes] { $row } und { $next }
       *[no] { $row }
    }
review-slide-best = Coach
review-slide-best-time = Deine Bestzeit
review-slide-hint = „Coach“ nennt die wenigsten Züge, die der Coach gefunden hat, und zwar ab der Stellung, in der du die Zeile begonnen hast. Deine Bestzeit stammt aus deinen letzten Spielen dieser Größe.

## Speed mode

speed-shuffle = Mischen
speed-rate = Teile/s
speed-ready = Die Uhr startet mit deinem ersten Zug.
speed-point = Zeig auf die Lücke und dann auf die Teile, die rutschen sollen.
speed-solved = Gelöst in { $time }. Weiter mit „Mischen“ oder der Leertaste.
speed-last = Zuletzt
speed-average-of-5 = Schnitt aus 5
speed-average-of-12 = Schnitt aus 12
speed-hover = Schieben ohne Klick
speed-hover-hint = Ein Teil rutscht, sobald die Maus darüberfährt.
speed-about = Beim Schnitt zählen die beste und die schlechteste Zeit nicht mit. Diese Zeiten bleiben auf diesem Gerät und kommen in keine Rangliste.
