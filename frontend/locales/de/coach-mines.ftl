### What the coach says of Minesweeper. chord = Zahlenklick.

## What to work on

advice-mines-guesses =
    Such ein sicheres Feld, bevor du rätst: Du hast { $guesses ->
        [one] einmal
       *[other] { $guesses }-mal
    } geraten, obwohl sich eins finden ließ.
advice-mines-odds = Wenn du raten musst, such das kleinste Risiko: Einmal gab es eine sicherere Wahl.
advice-mines-bad-luck = Das war Pech, also spiel weiter so: Kein Feld war sicher, und deine Wahl war etwa so gut wie die beste.
advice-mines-finish = Prüf deine Flaggen, bevor du „Fertig“ drückst: Sie standen nicht genau auf den Minen.
advice-mines-pattern =
    Übe { $topic ->
        [one-number] den Blick für Zahlen, die alle ihre Minen haben
        [one-one] das 1-1-Muster
        [one-two] das 1-2-Muster
        [one-two-one] das 1-2-1-Muster
        [one-two-two-one] das 1-2-2-1-Muster
        [reduced] reduzierte Muster
        [mine-count] das Zählen der übrigen Minen
       *[several-numbers] das Lesen mehrerer Zahlen zugleich
    }: So ein Zug war möglich, während du { $seconds } s überlegt hast.
advice-mines-waste = Spar Klicks: Du hast { $wasted } von { $clicks } für ungenutzte Flaggen verbraucht oder für Zahlen, die eine leere Fläche ohnehin aufdeckt.

## Moments

moment-mines-known-mine =
    { $chord ->
        [yes] Deine Flaggen waren falsch, darum hat dieser Zahlenklick ein Feld aufgedeckt, das laut den Zahlen eine Mine war.
       *[no] Du hast ein Feld aufgedeckt, das laut den Zahlen eine Mine war.
    }
moment-mines-guess =
    { $chord ->
        [yes] Dieser Zahlenklick beruhte auf einer geratenen Flagge (Minenrisiko: { $risk }),
       *[no] Du hast geraten (Minenrisiko: { $risk }),
    } obwohl ein sicheres Feld bekannt war. { $lost ->
        [yes] Damit war das Spiel verloren.
       *[no] Du hattest Glück.
    }
moment-mines-forced-guess =
    Du musstest raten. Dein Risiko lag bei { $risk }, das kleinste bei { $lowest }. { $lost ->
        [yes] Damit war das Spiel verloren.
       *[no] Es ging gut.
    }
moment-mines-stop =
    Du hast { $seconds } s überlegt, dabei { $topic ->
        [one-number] genügte eine einzige Zahl
        [one-one] gab es ein 1-1-Muster
        [one-two] gab es ein 1-2-Muster
        [one-two-one] gab es ein 1-2-1-Muster
        [one-two-two-one] gab es ein 1-2-2-1-Muster
        [reduced] gab es ein reduziertes Muster
        [mine-count] zeigte die Zahl der Minen den Weg
       *[several-numbers] zeigten mehrere Zahlen zusammen den Weg
    }.
moment-mines-finish = Du hast zu früh „Fertig“ gedrückt. Falsche Flaggen: { $wrong }. Minen ohne Flagge: { $missed }.
moment-mines-wasted-click = Dieser Klick hat nur Zahlen aufgedeckt, die mit einer leeren Fläche von selbst aufgehen.
moment-mines-wasted-flag = Kein Zahlenklick hat diese Flagge genutzt. Den Klick hättest du dir sparen können.
moment-mines-your-move = Dein Zug hat den doppelten Rahmen.
moment-mines-then-safe = Damit hat eine Zahl in der Nähe alle ihre Minen, und ihre übrigen Felder sind sicher.

## Drills and lessons

drill-open-safe =
    { $circled ->
        [0] Deck ein Feld auf, das ganz sicher ist.
        [one] Deck ein Feld auf, das ganz sicher ist. Geh von der Zahl im Kreis aus.
       *[other] Deck ein Feld auf, das ganz sicher ist. Geh von den Zahlen im Kreis aus.
    }
lesson-why-dotted = Eine Mine mit Punkt ist bekannt, weil eine Zahl daneben keinen anderen Platz für sie hat.
lesson-text =
    { $topic ->
        [one-number] Berührt eine Zahl nur so viele verdeckte Felder, wie sie zeigt, ist jedes eine Mine. Hat eine Zahl alle ihre Minen, sind ihre übrigen Felder sicher.
        [one-one] Zwei Einsen nebeneinander: Berührt die zweite alle verdeckten Felder der ersten, teilen sie sich die Mine. Die übrigen Felder der zweiten sind sicher.
        [one-two] Eine 1 neben einer 2 an einer Wand: In die gemeinsamen Felder passt nur eine Mine. Also ist das dritte Feld der 2 eine Mine, und die eigenen Felder der 1 sind sicher.
        [one-two-one] 1-2-1 an einer Wand: Die Minen liegen direkt vor den beiden Einsen. Das Feld vor der 2 ist sicher.
        [one-two-two-one] 1-2-2-1 an einer Wand: Die Minen liegen direkt vor den beiden Zweien. Die Felder vor den Einsen sind sicher.
        [reduced] Zieh jede bekannte Mine von den Zahlen ab, die sie berühren. 2-3-2 mit einer Flagge an jeder Zahl ist ein verstecktes 1-2-1.
       *[mine-count] Schau gegen Ende auf den Minenzähler. Brauchen die Zahlen alle übrigen Minen, ist jedes andere Feld sicher.
    }

## A review's figures, and trends

review-pace-mines = Aufgedeckte Felder.
review-time-went = Wo die Zeit blieb
review-pattern = Muster
review-time-each = Zeit pro Zug
review-economy = Klicken und Raten
review-clicks = Klicks
review-wasted-clicks = Unnötige Klicks
review-wasted-flags = Unnötige Flaggen
review-needless-guesses = Unnötig geraten
review-economy-hint = Ein Klick ist unnötig, wenn eine leere Fläche seine Felder ohnehin aufdeckt. Eine Flagge ist unnötig, wenn kein Zahlenklick (ein Klick auf eine Zahl) sie nutzt.
trend-patterns = Zeit pro Muster
trend-patterns-hint = Die Zeit pro Zug im Schnitt. Gezählte Spiele: { $latest } für „Jetzt“, { $earlier } für „Davor“.
trend-now = Jetzt
trend-before = Davor

## On the command line

hint-after-pattern =
    { $reduced ->
        [yes] Zuerst verrät ein reduziertes { $name }-Muster eine Mine.
       *[no] Zuerst verrät ein { $name }-Muster eine Mine.
    }
hint-nothing-safe = Kein Feld ist ganz sicher.
