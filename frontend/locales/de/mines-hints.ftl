### Minesweeper's hints, and what it says after a loss. The words for the marks are in common.ftl's glossary.

## The name of what follows

hint-pattern =
    { $reduced ->
        [yes] Reduziertes { $name }-Muster.
       *[no] { $name }-Muster.
    }
hint-mine-count = Minen zählen.

## From one number

hint-full =
    Die { $circled } im Kreis berührt nur { $red ->
        [one] ein verdecktes Feld
       *[other] { $red } verdeckte Felder
    }, also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.
hint-full-with-flags =
    Die { $circled } im Kreis berührt nur { $red ->
        [one] ein verdecktes Feld
       *[other] { $red } verdeckte Felder
    } (Flaggen mitgezählt), also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.
hint-zero =
    Die 0 im Kreis berührt keine Mine, also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-satisfied =
    Die { $circled } im Kreis berührt schon { $dotted ->
        [one] { $dotted } bekannte Mine
       *[other] { $dotted } bekannte Minen
    } (mit Punkt), also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.

## From two numbers. First comes what one or both need, and then what follows from it.

hint-circled-needs =
    Die { $circled } im Kreis braucht { $circled ->
        [one] { $circled } Mine
       *[other] { $circled } Minen
    }.
hint-circled-needs-more =
    Die { $circled } im Kreis berührt { $dotted ->
        [one] { $dotted } bekannte Mine
       *[other] { $dotted } bekannte Minen
    } (mit Punkt), braucht also noch { $more }.
hint-boxed-needs =
    Die { $boxed } im Kasten braucht { $boxed ->
        [one] { $boxed } Mine
       *[other] { $boxed } Minen
    }.
hint-boxed-needs-more =
    Die { $boxed } im Kasten berührt { $dotted ->
        [one] { $dotted } bekannte Mine
       *[other] { $dotted } bekannte Minen
    } (mit Punkt), braucht also noch { $more }.
hint-circled-fills-boxed =
    Die { $circled } im Kreis hat nur auf gemeinsamen Feldern Platz für Minen. Damit hat auch die { $boxed } im Kasten genug, also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-only-some-shared =
    Höchstens { $shared ->
        [one] eine davon kann
       *[other] { $shared } davon können
    } die { $circled } im Kreis berühren, also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.
hint-rest-fills-circled =
    { $rest ->
        [one] Mit der übrigen Mine
       *[other] Mit den übrigen { $rest } Minen
    } hat die { $circled } im Kreis genug, also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.

## From a line of circled numbers

hint-line-needs =
    Die Zahlen im Kreis brauchen { $twos ->
        [1] 1, 2 und 1
       *[other] 1, 2, 2 und 1
    } Minen.
hint-line-needs-more =
    Außer ihren bekannten Minen (mit Punkt) brauchen die Zahlen im Kreis noch { $twos ->
        [1] 1, 2 und 1
       *[other] 1, 2, 2 und 1
    }.
hint-line-mines =
    { $twos ->
        [1] Die mittlere teilt mit jeder äußeren höchstens 1 Mine,
       *[other] Jede mittlere teilt mit ihrer äußeren höchstens 1 Mine,
    } also sind die 2 roten Felder Minen.
hint-line-fills-ends =
    Damit haben beide äußeren genug, also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.

## From more numbers, or from the mine counter. $numbers is how many are circled.

hint-known-mines =
    { $dotted ->
        [one] Das Feld mit Punkt ist eine bekannte Mine.
       *[other] Die { $dotted } Felder mit Punkt sind bekannte Minen.
    }
hint-counter =
    Der Zähler zeigt noch { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }.
hint-counter-sum =
    Übrige Minen: { $counter } laut Zähler{ $dotted ->
        [0] {""}
        [one] {" "}− { $dotted } Punkt ohne Flagge
       *[other] {" "}− { $dotted } Punkte ohne Flagge
    }{ $questioned ->
        [0] {""}
        [one] {" "}+ { $questioned } Flagge mit „?“
       *[other] {" "}+ { $questioned } Flaggen mit „?“
    }{ $ticked ->
        [0] {""}
        [one] {" "}+ { $ticked } Flagge mit Haken
       *[other] {" "}+ { $ticked } Flaggen mit Haken
    }{ $red ->
        [0] {""}
        [one] {" "}+ { $red } rotes Feld mit Flagge
       *[other] {" "}+ { $red } rote Felder mit Flagge
    } = { $mines }.
hint-so-safe =
    Also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-no-other-cell =
    Kein anderes Feld ist übrig, also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.
hint-numbers-need-all =
    { $numbers ->
        [one] Die Zahl im Kreis braucht noch
       *[other] Die { $numbers } Zahlen im Kreis brauchen zusammen noch
    } { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }, also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-trial-safe =
    { $ticked ->
        [one] Läge auf dem Feld mit Haken eine Mine
       *[other] Läge auf irgendeinem Feld mit Haken eine Mine
    }, { $numbers ->
        [one] ginge die Zahl im Kreis
       *[other] gingen die { $numbers } Zahlen im Kreis
    } nicht auf. Also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-trial-safe-by-count =
    { $ticked ->
        [one] Läge auf dem Feld mit Haken eine Mine
       *[other] Läge auf irgendeinem Feld mit Haken eine Mine
    }, { $numbers ->
        [one] ginge die Zahl im Kreis
       *[other] gingen die { $numbers } Zahlen im Kreis
    } mit genau { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    } nicht auf. Also { $ticked ->
        [one] ist das Feld mit Haken sicher
       *[other] sind die { $ticked } Felder mit Haken sicher
    }.
hint-trial-mines =
    { $red ->
        [one] Wäre das rote Feld keine Mine
       *[other] Wäre auch nur ein rotes Feld keine Mine
    }, { $numbers ->
        [one] ginge die Zahl im Kreis
       *[other] gingen die { $numbers } Zahlen im Kreis
    } nicht auf. Also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.
hint-trial-mines-by-count =
    { $red ->
        [one] Wäre das rote Feld keine Mine
       *[other] Wäre auch nur ein rotes Feld keine Mine
    }, { $numbers ->
        [one] ginge die Zahl im Kreis
       *[other] gingen die { $numbers } Zahlen im Kreis
    } mit genau { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    } nicht auf. Also { $red ->
        [one] ist das rote Feld eine Mine
       *[other] sind die { $red } roten Felder Minen
    }.

## Without a certain step. Percentages have their sign already.

hint-odds = Kein Feld ist ganz sicher. Die Prozente zeigen das Minenrisiko. Das kleinste, etwa { $lowest }, ist unterstrichen.
hint-too-large = Kein einfaches Muster passt, und zum genauen Ausrechnen gibt es zu viele Möglichkeiten.

## About the player's flags

hint-unmarked-flags-right = Alle Flaggen ohne Zeichen stimmen.
hint-questioned-flags =
    { $flags ->
        [one] Die Flagge mit „?“ zählt nicht als Mine.
       *[other] Die { $flags } Flaggen mit „?“ zählen nicht als Minen.
    }
hint-unsure-flags = Ein roter Rand heißt: Diese Flagge ist vielleicht falsch.
hint-wrong-flag = Deine Flagge auf dem Feld mit Haken ist falsch.
hint-wrong-flags =
    { $flags ->
        [one] Deine Flagge auf einem Feld mit Haken ist falsch.
       *[other] Deine { $flags } Flaggen auf Feldern mit Haken sind falsch.
    }
hint-too-many-flags = Der Zähler ist unter null, also ist eine Flagge falsch.

## How a game was lost

loss-hit-mine = Das war eine Mine.
loss-chord-hit-mine = Wegen einer falschen Flagge wurde neben der Zahl eine Mine aufgedeckt.
loss-flags-judged =
    { $right ->
        [one] { $right } richtige Flagge
       *[other] { $right } richtige Flaggen
    }, { $wrong ->
        [one] { $wrong } falsche Flagge
       *[other] { $wrong } falsche Flaggen
    } und { $missed ->
        [one] { $missed } übersehene Mine
       *[other] { $missed } übersehene Minen
    }.

## Whether it had to be

loss-ticked-were-safe =
    { $ticked ->
        [one] Raten war nicht nötig: Das Feld mit Haken war sicher.
       *[other] Raten war nicht nötig: Die { $ticked } Felder mit Haken waren sicher.
    }
loss-crossed-flag-was-safe = Raten war nicht nötig: Die Zahlen zeigten, dass eine durchgestrichene Flagge falsch war.
loss-guess-was-forced = Du musstest raten: Kein Feld war ganz sicher. Dein Risiko lag bei { $risk }, das kleinste bei { $lowest }.
loss-nothing-was-safe = Kein Feld war ganz sicher, das kleinste Risiko lag bei { $lowest }.
loss-guess-was-ahead = Zum Weiterspielen hättest du raten müssen.
loss-too-large = Es gibt zu viele Möglichkeiten, um zu sagen, ob ein Feld sicher war.
