### Results, challenges and replays.

challenge-title = Eine Herausforderung
challenge-unranked = Du bekommst genau dasselbe Spielfeld. Weil es dir geschickt wurde, bleibt das Spiel ungewertet.
challenge-accept = Herausforderung annehmen
challenge-list = Deine verschickten Herausforderungen
challenge-none = Noch keine. Spiel eine Partie zu Ende und drück auf „Herausfordern“.
challenge-has-picture = zeigt dein Bild
challenge-withdraw = Zurückziehen

result-play-again = Nochmal spielen
result-checking = Dein Ergebnis wird geprüft …
result-waiting = Der Server lässt auf sich warten. Dein Ergebnis ist gespeichert und wird noch gesendet.

share-copy = Kopieren
share-share = Teilen
share-picture = Als Bild teilen
share-save-picture = Als Bild speichern
share-copied = Kopiert und bereit zum Einfügen.
share-by-hand = Markiere den Text, um ihn zu kopieren.
share-only-here = Diese Adresse funktioniert nur auf diesem Computer. Damit andere Geräte mitmachen können, öffne Puzzlebox über seine Netzwerkadresse.
share-only-nearby = Dieser Link funktioniert nur in deinem eigenen Netzwerk, etwa in deinem WLAN.

challenge-a-friend = Herausfordern
challenge-sent-lead = Wer diesen Link öffnet, bekommt genau dasselbe Spielfeld und tritt gegen dein Ergebnis an. In deinem Profil kannst du die Herausforderung zurückziehen.
challenge-picture-ask = Dein Bild mitschicken?
challenge-picture-detail = Alle, die den Link haben, sehen es, bis du die Herausforderung zurückziehst. Ohne dein Bild gibt es dasselbe Spielfeld mit einem Bild aus der Galerie.
challenge-with-picture = Mit meinem Bild
challenge-without-picture = Ohne mein Bild

challenge-had-help = Du hattest Hilfe, darum gewinnt diesmal niemand.

replay-back-to-scores = Zurück zur Rangliste
replay-play = Abspielen
replay-position = Position
replay-speed = Tempo
replay-of = Aufzeichnung: { $game }

## A result's place. $table is a table's name, such as "Expert · No-guess".

result-rank-personal-best = Persönlicher Rekord: Platz { $rank } bei „{ $table }“
result-rank-this-game = Dieses Spiel: Platz { $rank } bei „{ $table }“
result-rank-your-best = Dein Rekord: Platz { $rank } bei „{ $table }“

## A result that has no place. $reason is one or two whole sentences.

result-unranked = { $result } (ungewertet)
result-postponed = { $reason } Dein Ergebnis ist gespeichert und wird gesendet, sobald der Server es annehmen kann.
result-not-accepted = Der Server hat dieses Ergebnis nicht angenommen. { $reason }
result-unranked-because = Ungewertet. { $reason }
result-time-unranked-because = Zeit ungewertet. { $reason }
unranked-assisted = Es wurde ein Tipp genutzt oder ein Zug zurückgenommen.
unranked-played-before = Dieses Spielfeld wurde schon einmal gespielt.
unranked-given-up = Dieser Versuch wurde bereits aufgegeben.
unranked-sent = Dieses Spielfeld stammt aus einer Herausforderung.
unranked-forked = Dieses Spiel wurde an zwei Stellen weitergespielt.
unranked-long-pause = Das Spiel war länger als eine Minute pausiert.
unranked-old-rules = Das Spiel stammt aus einer älteren Version von Puzzlebox.
unranked-day-closed = Die Rangliste für diesen Tag ist schon geschlossen.
unranked-removed = Der Betreiber der Website hat dieses Ergebnis aus der Rangliste genommen.
unranked-too-fast = So schnell kann niemand von Hand spielen.

## Sending and taking a challenge

challenge-from = { $name } fordert dich heraus: { $game }
challenge-from-friend = Jemand fordert dich heraus: { $game }
challenge-beat = Du hast gegen { $name } gewonnen.
challenge-beat-friend = Du hast gewonnen.
challenge-level-with = Gleichstand mit { $name }.
challenge-level-with-friend = Ihr liegt genau gleichauf.
challenge-ahead = { $name } bleibt vorn.
challenge-friend-ahead = Dein Gegenüber bleibt vorn.
challenge-their-result = Dein Gegenüber: { $result }
challenge-tie = Die Zeit entscheidet: deine { $yours } gegen { $theirs }.

game-gift = Fotopuzzle
game-room = Raum
picture-sent = Das Foto
gift-by = Von { $name }
gift-by-friend = Von jemandem für dich
gift-send-back = Auch eins schicken
gift-sender-sees = Wer dir das Puzzle geschickt hat, sieht dein Ergebnis und die Aufzeichnung.
gift-name-hint = So weiß dein Gegenüber, wer es gelöst hat.
game-guide-in-room = In einem Raum lässt sich die Uhr nicht anhalten, und es gibt weder Tipps noch neue Spielfelder.
swap-race-note = Jeder falsche Tausch kostet { $seconds } Sekunden.
slide-numbers-short = Zahlen
