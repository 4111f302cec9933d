### The coach's pages, and what it says in any game.
### coach = Coach, review = Analyse, practice = Übungen (Training is the word game's mode), drill = Übung,
### lesson = Lektion, pattern = Muster, a stop = Denkpause.

advice-keep-going = Hier hast du kaum etwas verschenkt. Spiel weiter so sauber, nur etwas schneller.
moment-stop = Du hast { $seconds } s gezögert.
topic-title =
    { $topic ->
        [find-piece] Ein Teil finden
        [one-tile] Einzelne Teile
        [row-end] Das Zeilenende
        [last-rows] Die letzten zwei Zeilen
        [one-number] Eine Zahl
        [one-one] Das 1-1-Muster
        [one-two] Das 1-2-Muster
        [one-two-one] Das 1-2-1-Muster
        [one-two-two-one] Das 1-2-2-1-Muster
        [reduced] Reduzierte Muster
        [mine-count] Minen zählen
        [several-numbers] Mehrere Zahlen
        [longer-word] Längere Wörter
       *[better-word] Bessere Buchstaben
    }
coach-seconds = { $seconds } s
coach-not-loaded = Der Coach konnte nicht geladen werden. Prüf deine Verbindung und versuch es noch einmal.

## A review

review-pace = Tempo
review-pace-caption = Das Spiel dauerte { $time }. Wo die Linie flach ist, ging es langsam. Die Zahlen stehen für die Momente unten.
review-no-pace = Dieses Spiel war zu kurz für eine Tempokurve.
review-moments = Die teuersten Momente
review-no-moments = Kein einzelner Moment hat dich viel gekostet.
review-at = Bei { $time }
review-moment = Moment { $number } von { $moments }
review-back = Zurück zur Analyse
review-try = Ab hier probieren
review-next = Weiter

## Practice

practice-drills = Kurze Übungen
practice-start = Übungen starten
practice-no-mistakes = Eine Runde hat fünf kurze Übungen. Sobald du gespielt hast, stammen sie aus deinen eigenen Fehlern. Bis dahin gibt es neue Spielfelder.
practice-lead = Deine letzten Fehler wechseln sich mit ähnlichen neuen Spielfeldern ab. Was danebengeht, kommt wieder. Was du an drei verschiedenen Tagen schaffst, gilt als gemeistert.
practice-due = Jetzt dran
practice-resting = Später
practice-mastered = Gemeistert
drill-number = Übung { $number } von { $drills }
drill-own = Aus einem deiner Spiele
drill-fresh = Ein neues Spielfeld
drill-show = Lösung
drill-next = Weiter
drill-passed = Gut gemacht!
drill-missed-piece = Diesmal nicht: Dieser Tausch hat kein Teil an seinen Platz gebracht.
drill-missed-moves = Diesmal nicht: Die Züge sind aufgebraucht.
drill-missed-cell = Diesmal nicht: Dein Feld war nicht ganz sicher.
drill-missed-points = Diesmal nicht: Dein Wort bringt zu wenig.
drill-again = Ein Spielfeld, das danebenging
round-done = { $passed } von { $drills } geschafft
round-all-passed = Eine saubere Runde.
round-some-missed = Was danebenging, kommt wieder.
round-again = Noch eine Runde
round-leave = Zurück zu den Übungen
lessons-lead = Lern die Muster eins nach dem anderen. Jede Lektion hat drei kleine Spielfelder.
lesson-learnt = Geschafft
lesson-board = Spielfeld { $number } von { $boards }
lesson-done = Lektion geschafft.
lesson-last-done = Das war die letzte Lektion. Halt im nächsten Spiel nach diesen Mustern Ausschau.
lesson-next = Nächste Lektion

## Trends, on the statistics page

trend-none = Sobald du zwei Ergebnisse ohne Hilfe hast, siehst du hier deinen Fortschritt.
trend-legend = Weiter oben ist besser, und eine Raute zeigt eine persönliche Bestleistung. Wiederholte Spiele und Spiele mit Hilfe zählen nicht mit.
trend-tile-rate = Teile pro Sekunde
trend-word-share = Vergleich mit den besten Wörtern
trend-points-per-word = Punkte pro Wort
trend-accuracy = Richtige Züge
trend-piece-time = Zeit pro Teil
trend-best = Rekord: { $value }
trend-too-few = Ab sechs Spielen steht hier, ob du besser wirst.
trend-better = Du wirst besser.
trend-steady = Es gibt keine klare Veränderung.
trend-worse = Zuletzt lief es schlechter.
trend-means =
    Deine letzten { $games } { $wins ->
        [yes] Siege
       *[no] Spiele
    } liegen im Schnitt bei { $latest }, die { $games } davor bei { $earlier }.
trend-caption = { $games } Spiele, das älteste zuerst.
trend-rate-caption = Der Stand nach jedem Spiel, berechnet aus bis zu { $span } Spielen.
