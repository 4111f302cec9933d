group-lead = Eine private Rangliste für Familie, Klasse oder Freundeskreis. Punkte gibt es für die Tagesrätsel.
group-list = Deine Gruppen
group-new = Gruppe gründen
group-name = Name der Gruppe
group-name-example = Familie oder Klasse 5b
group-create = Gruppe erstellen
group-how-to-join = Um einer Gruppe beizutreten, öffne den Link, den du bekommen hast, oder scanne ihren QR-Code.
group-invitation = Eine Einladung
group-invited = Du bist eingeladen: { $group }
group-join-lead = Die Mitglieder sehen deinen Namen und deine Ergebnisse, und du siehst ihre. Du kannst jederzeit wieder gehen.
group-played-today = Heute gespielt: { $played } von { $members }
group-week = Heute und diese Woche
group-week-points = Woche
group-rule = Jedes gespielte Tagesrätsel bringt 2 Punkte, und die drei Besten der Gruppe bekommen 3, 2 und 1 dazu.
group-not-played = Nicht gespielt
group-place = Platz { $place }
group-scores = Rangliste der Gruppe
group-gifts = Fotopuzzles
group-send = Der Gruppe ein Foto schicken
group-winners = Die Besten früherer Wochen
group-invite = Leute einladen
group-link-lead = Alle mit diesem Link oder Code können beitreten.
group-manage = Gruppe verwalten
group-changed = Die Änderung ist gespeichert.
group-hand-over = Übergeben
group-hand-over-ask = Gruppe übergeben?
group-hand-over-detail = Ab jetzt leitet { $name } die Gruppe. Du bleibst Mitglied.
group-remove-ask = Dieses Mitglied entfernen?
group-remove-detail = { $name } sieht die Gruppe dann nicht mehr. Erneuere auch den Link, wenn es dabei bleiben soll.
group-renew = Link erneuern
group-renew-ask = Link erneuern?
group-renew-detail = Der alte Link und der alte QR-Code gehen dann nicht mehr. Wer schon dabei ist, bleibt.
group-delete = Gruppe löschen
group-delete-ask = Gruppe löschen?
group-delete-detail = Rangliste, Wochensiege und Fotopuzzles der Gruppe verschwinden für alle. Die eigenen Ergebnisse bleiben.
group-leave = Gruppe verlassen
group-leave-ask = Gruppe verlassen?
group-leave-detail = { $name } verlässt die Gruppe und braucht ihren Link, um zurückzukommen.
group-leave-owner = Dann leitet sie ein anderes Mitglied. Wenn du bestimmen willst, wer, übergib sie vorher.
group-leave-last = Du bist das letzte Mitglied, darum wird die Gruppe gelöscht.
group-members =
    { $members ->
        [one] Ein Mitglied
       *[other] { $members } Mitglieder
    }
group-won-week = Woche ab { $date } · { $points } Punkte
