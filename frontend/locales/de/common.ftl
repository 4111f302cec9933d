### German glossary. The player is "du". Quotes are „…“. A text names a button by its exact label.
###
### Games: Tauschpuzzle, Schiebepuzzle, Minesweeper, Wortspiel.
### board = Spielfeld, piece and tile = Teil, gap = Lücke, move = Zug, run = Runde, level = Level,
### score = Punkte, result = Ergebnis, hint = Tipp, peek = Vorlage, solver = Lösungshilfe,
### scores and table = Rangliste, (un)ranked = (un)gewertet, daily board = Tagesrätsel (its tab: Täglich),
### streak = Serie, replay = Aufzeichnung, challenge = Herausforderung, link a device = verbinden.
### par = Ideal, mistake = Fehler, Relaxed = Entspannt, Guide (the faint picture) = Hilfsbild, share = teilen,
### a day's table = Tagesrangliste, crop = Ausschnitt, shape = Format.
### group = Gruppe, room = Raum, round = Runde, leader and owner = Leitung, gift = Fotopuzzle, lock = sperren
### (not abschließen, which also means to finish).
### Minesweeper: cell = Feld, reveal = aufdecken, covered = verdeckt, flag = Flagge, mine = Mine,
### touch = berühren, no-guess = ohne Raten, Finish = Fertig, Reset = Neustart, Retry = Nochmal.
### A hint's marks: circled = im Kreis, boxed = im Kasten, ticked = mit Haken, dotted = mit Punkt, red = rot.

menu = Menü
scores = Rangliste
statistics = Statistik
profile = Profil
who-is-playing = Wer spielt?
settings = Einstellungen
about = Info
new-game = Neues Spiel
time-left = Restzeit
start = Start
time = Zeit
moves = Züge
hint = Tipp
zoom = Zoom
result = Ergebnis
skip = Überspringen
back = Zurück
peek = Vorlage
mode = Modus
your-name = Dein Name
score = Punkte
highest-score = Rekord
name = Name
save = Speichern
game = Spiel
delete = Löschen
cancel = Abbrechen
close = Schließen
try-again = Nochmal versuchen
replay = Aufzeichnung
review = Analyse
practice = Übungen
lessons = Lektionen
pause = Pause
mode-daily = Täglich
board-position = Zeile { $row }, Spalte { $column }
stars = { $stars } von 3 Sternen
