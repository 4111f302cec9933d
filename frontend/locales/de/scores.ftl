### The public tables, and the player's own statistics.

scores-variant = Wertung
scores-period = Zeitraum
scores-previous = Zurück
scores-next = Weiter
scores-verified = Der Server prüft jedes Spiel Zug für Zug, bevor er es einträgt. Wähle einen Namen, um dir das Spiel anzusehen.
scores-file = Rangliste als Datei
scores-statistics = Deine Statistik
scores-first-page = Erste Seite

statistics-kind = Art des Spielfelds
statistics-given-up = Aufgegeben
statistics-given-up-note = Spiele, die du auf diesem Gerät aufgegeben hast, werden getrennt gezählt.
statistics-progress = Fortschritt
statistics-best = Deine zehn besten Spiele
statistics-latest = Letzte Spiele
statistics-empty = Hier steht noch nichts. Spiel eine Partie in diesem Modus zu Ende.
statistics-delete = Diese Statistik löschen
statistics-delete-ask = Die Statistik dieses Spiels löschen?
statistics-delete-detail = Deine Ergebnisse aus allen Modi dieses Spiels verschwinden von dieser Seite. Deine Einträge in der Rangliste und deine Serie bleiben.

results-more = Mehr zeigen
results-unranked = ungewertet
results-waiting = noch nicht gesendet

table-rank = #
table-you = du
table-empty = Hier steht noch niemand. Hol dir den ersten Platz!

table-all = Ganze Rangliste

table-line-best = Rekord: { $score }
table-line-own = Du: Platz { $rank } von { $persons }
table-line-empty = Noch keine Ergebnisse
scores-by-level = Die Zeit wird für jedes Level einzeln gestoppt. Pro Fehler gibt es { $seconds } Strafsekunden.

## Periods and pages

scores-today = Heute
scores-this-week = Woche
scores-all-time = Gesamt
scores-past-the-end = Diese Rangliste hat keine Seite { $page }.
scores-waiting = Noch nicht gesendet: { $result }
table-in-time = in { $time }

## Under the chart. $games is 2 or more.

