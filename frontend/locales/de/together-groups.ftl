group-lead = Eine private Rangliste für Familie, Klasse oder Freundeskreis. Punkte gibt es für die Tagesrätsel.
group-list = Deine Gruppen
group-new = Gruppe gründen
group-name = Name der Gruppe
group-name-example = z. B. Familie oder Klasse 5b
group-create = Gruppe erstellen
group-how-to-join = Um einer Gruppe beizutreten, öffne den Link, den du bekommen hast, oder scanne ihren QR-Code.
group-invitation = Einladung
group-invited = Du bist in die Gruppe „{ $group }“ eingeladen
group-join-lead = Die Mitglieder sehen deinen Namen und deine Ergebnisse, und du siehst ihre. Du kannst jederzeit wieder gehen.
group-played-today = Heute gespielt: { $played } von { $members }
group-week = Heute und diese Woche
group-week-points = Woche
group-rule = Jedes gespielte Tagesrätsel bringt 2 Punkte. Die drei Besten der Gruppe bekommen pro Rätsel 3, 2 und 1 Punkt extra.
group-not-played = Nicht gespielt
group-place = Platz { $place }
group-scores = Rangliste der Gruppe
group-gifts = Fotopuzzles
group-send = Der Gruppe ein Foto schicken
group-winners = Bisherige Wochensiege
group-invite = Leute einladen
group-link-lead = Alle mit diesem Link oder QR-Code können beitreten.
group-manage = Gruppe verwalten
group-changed = Die Änderung ist gespeichert.
group-hand-over = Übergeben
group-hand-over-ask = Gruppe übergeben?
group-hand-over-detail = Ab jetzt leitet { $name } die Gruppe. Du bleibst Mitglied.
group-remove-ask = Dieses Mitglied entfernen?
group-remove-detail = { $name } sieht die Gruppe dann nicht mehr. Erneuere auch den Link, wenn die Person nicht wieder beitreten soll.
group-renew = Link erneuern
group-renew-ask = Link erneuern?
group-renew-detail = Der alte Link und der alte QR-Code funktionieren dann nicht mehr. Wer schon dabei ist, bleibt.
group-delete = Gruppe löschen
group-delete-ask = Gruppe löschen?
group-delete-detail = Rangliste, Wochensiege und Fotopuzzles der Gruppe werden für alle gelöscht. Die Mitglieder behalten ihre eigenen Ergebnisse.
group-leave = Gruppe verlassen
group-leave-ask = Gruppe verlassen?
group-leave-detail = { $name } verlässt die Gruppe und kann nur mit dem Link wieder beitreten.
group-leave-owner = Dann übernimmt ein anderes Mitglied die Leitung. Wenn du selbst jemanden aussuchen willst, übergib die Gruppe vorher.
group-leave-last = Du bist das letzte Mitglied, darum wird die Gruppe gelöscht.
group-members =
    { $members ->
        [one] Ein Mitglied
       *[other] { $members } Mitglieder
    }
group-won-week = Woche vom { $date } · { $points } Punkte
