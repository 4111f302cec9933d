### The daily boards, their calendar, and sharing their results.

daily-title = Die Tagesrätsel
daily-boards = Tagesrätsel
daily-board = Tagesrätsel
daily-calendar = Kalender
daily-week = Deine Woche
daily-streak =
    { $days ->
        [0] Noch keine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily-next = Neue Rätsel in { $hours } Std. { $minutes } Min.

## How far a board has come

daily-play = Jetzt spielen
daily-not-played = Noch nicht gespielt
daily-missed = Nicht gespielt
daily-begun = Angefangen: weiterspielen
daily-given-up = Aufgegeben: ungewertet spielen

## Before a board

daily-first-counts = Heute bekommen alle dieses Rätsel, und dein erster Versuch zählt. Er beginnt, sobald du auf „Start“ drückst.
daily-waits = Dieses Rätsel hast du schon angefangen. Du machst dort weiter, wo du aufgehört hast.
daily-spent = Du hast deinen Versuch aufgegeben. Ungewertet kannst du das Rätsel trotzdem spielen.
daily-play-unranked = Ungewertet spielen
daily-of = Rätsel vom { $date }
daily-only-first = Ein Tagesrätsel zählt nur an seinem Tag und nur beim ersten Versuch.

## After a board

daily-table = Rangliste von heute
daily-standing =
    { $persons ->
        [1] Platz { $rank } in der Tagesrangliste, bisher ohne Konkurrenz
       *[other] Platz { $rank } von { $persons } in der Tagesrangliste
    }
daily-turnout =
    { $persons ->
        [0] In der Tagesrangliste steht noch niemand
        [one] In der Tagesrangliste steht { $persons } Person
       *[other] In der Tagesrangliste stehen { $persons } Personen
    }
daily-onward = Weiter: { $game }
daily-see-day = Zur Tagesübersicht

## The calendar

daily-current-streak = Tage in Folge
daily-longest-streak = Längste Serie
daily-earlier-month = Vorheriger Monat
daily-later-month = Nächster Monat
daily-tables = Ranglisten des Tages
daily-cell =
    { $boards ->
        [0] { $date }: nichts abgeschlossen
       *[other] { $date }: { $games } abgeschlossen
    }

## Sharing

share-result = Ergebnis teilen
share-copy-result = Ergebnis kopieren
share-day = Diesen Tag teilen
share-daily = Puzzlebox-Tagesrätsel, { $date }
share-board = { $game }: { $result }
share-legend = Die Balken zeigen den Spielverlauf: Je höher sie sind, desto schneller ging es voran. Ein Kreuz steht für einen Fehler.
