room-lead = Spielt gleichzeitig dasselbe Spielfeld um die Wette, an einem Tisch oder weit verstreut.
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
room-any-picture = In jeder Runde ein anderes
room-choose-picture = Wählen
room-rounds = Runden
room-time-limit = Zeitlimit
room-projector = Auf großem Bildschirm zuschauen
room-projector-hint = Für den Beamer. Dieses Gerät zeigt den Code und das Rennen und spielt nicht mit.
room-join-at = Mitmachen unter
room-link-lead = Alle mit diesem Link können mitmachen, bis der Raum abgeschlossen wird.
room-is-locked = Abgeschlossen: Niemand kommt mehr herein.
room-players-hint = Drück auf einen Namen, um ihn zu ändern oder die Person zu entfernen.
room-leads = leitet
room-watches = schaut zu
room-away = abwesend
room-waiting-for = Wir warten, bis { $name } startet
room-offline = Keine Verbindung. Deine Züge sind gespeichert und werden nachgereicht.
room-options = Optionen
room-lock = Raum abschließen
room-lock-hint = Niemand sonst kann mitmachen oder zuschauen.
room-change-game = Anderes Spiel wählen
room-change-note = Alle bleiben im Raum, und die Punkte beginnen von vorn.
room-remove = Aus dem Raum entfernen
room-remove-ask = Diese Person entfernen?
room-remove-detail = { $name } kann mit diesem Gerät nicht mehr in den Raum zurück.
room-leave = Raum verlassen
room-leave-ask = Raum verlassen?
room-leave-detail = Mit dem Code kannst du zurückkommen, solange er nicht abgeschlossen ist.
room-leave-leader = Dann leitet, wer nach dir gekommen ist. Ist niemand mehr da, schließt der Raum.
room-round-of = Runde { $round } von { $rounds }
room-goal-time = Wer zuerst fertig ist, gewinnt.
room-goal-score = Die höchste Punktzahl gewinnt.
room-progress = Das Rennen
room-place-of = { $place }. von { $racers }
room-lost = Autsch!
room-lost-detail = Dasselbe Spielfeld beginnt von vorn, und die Uhr läuft weiter.
room-finished = Du bist fertig. Die anderen spielen noch.
room-latecomer = Diese Runde läuft schon. In der nächsten bist du dabei.
room-time-left = Noch { $time }
room-end = Runde beenden
room-end-ask = Runde jetzt beenden?
room-end-detail = Wer noch nicht fertig ist, wird nach seinem Fortschritt eingereiht.
room-standings = Zwischenstand
room-final = Endstand
room-podium = Podest
room-round-points = Runde
room-last-round = Zuletzt
room-total = Gesamt
room-late = spät angekommen
room-rule = Eine Runde bringt einen Punkt fürs Mitspielen und einen für jede Person hinter dir.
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
        [0] Noch spielt niemand
        [one] Eine Person spielt
       *[other] { $players } spielen mit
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
