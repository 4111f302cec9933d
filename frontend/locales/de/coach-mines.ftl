### What the coach says of Minesweeper. chord = Zahlenklick.

## What to work on

advice-mines-guesses =
    Such ein sicheres Feld, bevor du rätst: Du hast { $guesses ->
        [one] einmal
       *[other] { $guesses }-mal
    } geraten, obwohl sich eins finden ließ.
advice-mines-odds = Wenn du raten musst, such das kleinste Risiko: Beim letzten Mal gab es eine sicherere Wahl.
advice-mines-bad-luck = Das war Pech, also spiel weiter so: Kein Feld war sicher, und deine Wahl war etwa so gut wie die beste.
advice-mines-finish = Prüf deine Flaggen, bevor du „Fertig“ drückst: Sie standen nicht genau auf den Minen.
advice-mines-pattern =
    Übe { $topic ->
        [one-number] den Blick für Zahlen, die alle ihre Minen haben
        [one-one] das Muster 1-1
        [one-two] das Muster 1-2
        [one-two-one] das Muster 1-2-1
        [one-two-two-one] das Muster 1-2-2-1
        [reduced] reduzierte Muster
        [mine-count] das Zählen der übrigen Minen
       *[several-numbers] das Lesen mehrerer Zahlen zugleich
    }: { $stops ->
        [one] Ein langer Halt vor so einem Zug dauerte
       *[other] { $stops } lange Halte vor solchen Zügen dauerten
    } { $seconds } s.
advice-mines-waste = Spar Klicks: { $wasted } von { $clicks } galten ungenutzten Flaggen oder Zahlen, die eine leere Fläche ohnehin aufdeckt.

## Moments

moment-mines-known-mine =
    { $chord ->
        [yes] Deine Flaggen waren falsch, darum hat dieser Zahlenklick ein Feld aufgedeckt, das laut den Zahlen eine Mine war.
       *[no] Du hast ein Feld aufgedeckt, das laut den Zahlen eine Mine war.
    }
moment-mines-guess =
    { $chord ->
        [yes] Dieser Zahlenklick beruhte auf einer geratenen Flagge, mit { $risk } Risiko,
       *[no] Du hast geraten, mit { $risk } Risiko,
    } obwohl ein sicheres Feld bekannt war. { $lost ->
        [yes] Das hat das Spiel gekostet.
       *[no] Du hattest Glück.
    }
moment-mines-forced-guess =
    Du musstest raten und hast { $risk } riskiert. Das kleinste Risiko war { $lowest }. { $lost ->
        [yes] Das hat das Spiel gekostet.
       *[no] Es ging gut.
    }
moment-mines-stop =
    Bis zum nächsten Feld vergingen { $seconds } s, und { $topic ->
        [one-number] eine einzige Zahl genügte
        [one-one] das Muster 1-1 lag bereit
        [one-two] das Muster 1-2 lag bereit
        [one-two-one] das Muster 1-2-1 lag bereit
        [one-two-two-one] das Muster 1-2-2-1 lag bereit
        [reduced] ein reduziertes Muster lag bereit
        [mine-count] die Zahl der Minen zeigte den Weg
       *[several-numbers] mehrere Zahlen zusammen zeigten den Weg
    }.
moment-mines-finish = Du hast zu früh „Fertig“ gedrückt. Falsche Flaggen: { $wrong }. Minen ohne Flagge: { $missed }.
moment-mines-wasted-click = Dieser Klick hat nur Zahlen aufgedeckt, die mit einer leeren Fläche von selbst aufgehen.
moment-mines-wasted-flag = Kein Zahlenklick hat diese Flagge genutzt, den Klick hättest du sparen können.
moment-mines-then-safe = Damit hat eine Zahl daneben alle ihre Minen, und ihre übrigen Felder sind sicher.

## Drills and lessons

drill-open-safe =
    { $circled ->
        [0] Deck ein Feld auf, das ganz sicher ist.
        [one] Deck ein Feld auf, das ganz sicher ist. Geh von der Zahl im Kreis aus.
       *[other] Deck ein Feld auf, das ganz sicher ist. Geh von den Zahlen im Kreis aus.
    }
lesson-text =
    { $topic ->
        [one-number] Berührt eine Zahl nur so viele verdeckte Felder, wie sie zeigt, sind alle Minen. Hat eine Zahl alle ihre Minen, sind ihre übrigen Felder sicher.
        [one-one] Zwei Einsen nebeneinander: Berührt die zweite alle verdeckten Felder der ersten, teilen sie sich die Mine. Die übrigen Felder der zweiten sind sicher.
        [one-two] Eine 1 neben einer 2 an einer Wand: In die gemeinsamen Felder passt nur eine Mine. Also ist das dritte Feld der 2 eine Mine, und die eigenen Felder der 1 sind sicher.
        [one-two-one] 1-2-1 an einer Wand: Die Minen liegen neben den beiden Einsen. Das Feld neben der 2 ist sicher.
        [one-two-two-one] 1-2-2-1 an einer Wand: Die Minen liegen neben den beiden Zweien. Die Felder neben den Einsen sind sicher.
        [reduced] Zieh jede bekannte Mine von den Zahlen ab, die sie berühren. 2-3-2 mit einer Flagge an jeder Zahl ist ein verstecktes 1-2-1.
       *[mine-count] Schau gegen Ende auf den Minenzähler. Brauchen die Zahlen alle übrigen Minen, ist jedes andere Feld sicher.
    }

## A review's figures, and trends

review-pace-mines = Aufgedeckte Felder.
review-time-went = Wo die Zeit blieb
review-pattern = Muster
review-time-each = Zeit je Zug
review-economy = Klicks und Raten
review-clicks = Klicks
review-wasted-clicks = Unnötige Klicks
review-wasted-flags = Unnötige Flaggen
review-needless-guesses = Unnötig geraten
review-economy-hint = Ein Klick ist unnötig, wenn eine leere Fläche seine Felder ohnehin aufdeckt. Eine Flagge ist unnötig, wenn kein Zahlenklick (ein Klick auf eine Zahl) sie nutzt.
trend-patterns = Zeit für jedes Muster
trend-patterns-hint = Die mittlere Zeit für einen Zug. Gezählte Spiele: { $latest } jetzt, { $earlier } davor.
trend-now = Jetzt
trend-before = Davor

## On the command line

hint-after-pattern =
    { $reduced ->
        [yes] Das reduzierte Muster { $name } zeigt zuerst eine Mine.
       *[no] Das Muster { $name } zeigt zuerst eine Mine.
    }
hint-nothing-safe = Kein Feld ist ganz sicher.
