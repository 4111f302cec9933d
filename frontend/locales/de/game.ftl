### What surrounds any game's board, and the list of saved games.

game-leave = Spiel verlassen
game-paused = Pause
game-paused-detail = Die Uhr steht, und dein Spiel ist gespeichert.
game-paused-race = Bei insgesamt mehr als einer Minute Pause wird deine Zeit nicht gewertet.
game-paused-too-long = Du hast mehr als eine Minute Pause gemacht, darum wird deine Zeit nicht gewertet.
game-resume = Weiterspielen
game-how-to-play = So geht’s
game-help-title = Ungewertet weiterspielen?
game-help-detail = Wenn du einen Tipp nutzt oder einen Zug zurücknimmst, kommt das Spiel nicht in die Rangliste. In deiner Statistik zählt es trotzdem, nur nicht als Rekord.
game-help-yes = Ungewertet spielen
game-forked = Dieses Spiel wurde auch woanders weitergespielt. Beide Versionen bleiben erhalten, diese hier ist ungewertet.
game-deleted = Dieses Spiel wurde in einem anderen Tab oder auf einem anderen Gerät gelöscht.
game-daily-kept = Das Tagesrätsel bleibt gespeichert. Auf der Startseite kannst du es weiterspielen.
game-retry = Neuer Versuch
game-daily = Tagesrätsel
game-challenge = Herausforderung
game-second-version = Zweite Version
game-gone-title = Spiel nicht gefunden
game-gone-detail = Es wurde beendet oder gelöscht, oder es gehört zu einem anderen Browser. Falls du offline bist, versuch es später noch einmal.
game-new-game = Neues Spiel starten
game-name-ask = Deinen Namen eintragen?
game-name-public = Alle, die hier spielen, können ihn in der Rangliste sehen.
game-name-save = Namen speichern
game-offline = Offline
game-offline-detail = Der Server ist nicht erreichbar. Spiel ruhig weiter: Deine Züge und Ergebnisse werden hier gespeichert und später gesendet.
game-not-saving = Speicherfehler
game-not-saving-detail = Der Speicher dieses Browsers ist voll oder gesperrt, darum lässt sich auf diesem Gerät nicht alles speichern. Spielen kannst du trotzdem.
game-name-missing = Gib zuerst einen Namen ein.

saves-title = Weiterspielen
saves-delete = Dieses Spiel löschen
saves-ask = Dieses Spiel löschen?
saves-detail = Es verschwindet von all deinen Geräten. Was du damit schon erreicht hast, bleibt in der Rangliste.
saves-daily-detail = Das ist dein einziger Versuch bei diesem Tagesrätsel. Wenn du ihn löschst, kannst du es nur noch ungewertet spielen.
saves-only-here = Der Server hat keinen Platz für noch mehr angefangene Spiele, darum sind manche nur auf diesem Gerät. Beende oder lösche ein paar.
saves-show-all = Alle { $games } Spiele zeigen

## Beside a game's title

game-unranked = Ungewertet
game-time-unranked = Zeit ungewertet

## Faults

game-cannot-start = Dieses Spiel lässt sich nicht starten. Lade die Seite neu, um die neueste Version von Puzzlebox zu bekommen.
game-no-solver = Die Lösungshilfe konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
