room-lead = Spielt live auf demselben Spielfeld um die Wette, an einem Tisch oder aus der Ferne.
room-join = Einem Raum beitreten
room-code = Raumcode
room-code-missing = Gib zuerst den Code des Raums ein.
room-another-code = Anderen Code eingeben
room-with-code = Raum { $code }
room-list = Deine Räume
room-only-watch = Nur zuschauen
room-open = Einen Raum eröffnen
room-create = Raum eröffnen
room-picture = Bild
room-any-picture = Jede Runde ein anderes
room-choose-picture = Wählen
room-rounds = Runden
room-time-limit = Zeitlimit
room-projector = Auf großem Bildschirm zuschauen
room-projector-hint = Für den Beamer: Dieses Gerät zeigt den Code und das Rennen, spielt aber nicht mit.
room-join-at = Mitmachen unter
room-link-lead = Alle mit diesem Link können mitmachen, solange der Raum nicht gesperrt ist.
room-is-locked = Gesperrt: Niemand kann mehr beitreten.
room-players-hint = Tippe auf einen Namen, um ihn zu ändern oder die Person zu entfernen.
room-leads = Leitung
room-watches = schaut zu
room-away = abwesend
room-waiting-for = Warte, bis { $name } das Spiel startet
room-offline = Keine Verbindung. Deine Züge bleiben gespeichert und werden gesendet, sobald du wieder online bist.
room-options = Optionen
room-lock = Raum sperren
room-lock-hint = Niemand kann mehr dazukommen.
room-change-game = Anderes Spiel wählen
room-change-note = Alle bleiben im Raum und fangen wieder bei null Punkten an.
room-remove = Aus dem Raum entfernen
room-remove-ask = Diese Person entfernen?
room-remove-detail = { $name } kann dem Raum mit demselben Gerät nicht wieder beitreten.
room-leave = Raum verlassen
room-leave-ask = Raum verlassen?
room-leave-detail = Mit dem Code kannst du zurückkommen, solange der Raum nicht gesperrt ist.
room-leave-leader = Wer als Nächstes beigetreten ist, übernimmt die Leitung. Ist niemand mehr da, wird der Raum geschlossen.
room-round-of = Runde { $round } von { $rounds }
room-goal-time = Die beste Zeit gewinnt.
room-goal-score = Die höchste Punktzahl gewinnt.
room-progress = Das Rennen
room-place-of = { $place }. von { $racers }
room-lost = Autsch!
room-lost-detail = Du fängst auf demselben Spielfeld von vorn an. Die Uhr läuft weiter.
room-finished = Du bist fertig. Die anderen spielen noch.
room-latecomer = Diese Runde läuft schon. In der nächsten bist du dabei.
room-time-left = Noch { $time }
room-end = Runde beenden
room-end-ask = Runde jetzt beenden?
room-end-detail = Wer noch nicht fertig ist, wird nach Fortschritt platziert.
room-standings = Zwischenstand
room-final = Endstand
room-podium = Podest
room-round-points = Punkte
room-last-round = Zuletzt
room-total = Gesamt
room-late = spät gesendet
room-rule = Wenn du mindestens einen Zug machst, bekommst du einen Punkt für die Runde und einen für jede Person, die du hinter dir lässt.
room-next-round = Nächste Runde
room-again = Nochmal
room-minutes =
    { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }
room-rounds-count =
    { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    }
room-players =
    { $players ->
        [0] Noch spielt niemand mit
        [one] Eine Person spielt mit
       *[other] { $players } Personen spielen mit
    }
room-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
room-restarts =
    { $restarts ->
        [one] ein Neustart
       *[other] { $restarts } Neustarts
    }
