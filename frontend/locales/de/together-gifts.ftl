gift-lead = Wähle ein Foto. Wer deinen Link öffnet, muss es erst zusammensetzen, um es zu sehen.
gift-size = Größe
gift-message = Nachricht (optional)
gift-for = Für wen?
gift-for-anybody = Alle mit dem Link
gift-revealed = Das Foto und deine Nachricht erscheinen, sobald das Puzzle gelöst ist.
gift-make = Link erstellen
gift-list = Deine verschickten Fotos
gift-from = { $name } hat dir ein Fotopuzzle geschickt
gift-from-friend = Jemand hat dir ein Fotopuzzle geschickt
gift-scrambled = Das Foto, in Teile zerlegt und gemischt
gift-invitation = Löse das Puzzle, dann siehst du das Foto. Wer es geschickt hat, sieht dein Ergebnis.
gift-see-again = Nochmal ansehen
gift-ready = Dein Puzzle ist bereit
gift-for-link = Alle mit dem Link können es spielen und das Foto sehen, bis du es zurückziehst.
gift-in-group = Die Mitglieder deiner Gruppe finden es auf ihrer Startseite. Nur sie können den Link öffnen.
gift-solvers = Wer es gelöst hat
gift-no-solvers = Noch niemand. Sobald es jemand löst, siehst du es auf der Startseite.
gift-new = Neu
gift-try = Selbst ausprobieren
gift-withdraw-ask = Dieses Puzzle zurückziehen?
gift-withdraw-detail = Der Link funktioniert dann nicht mehr, und der Server gibt das Foto nicht mehr heraus. Du behältst es in deinen Bildern.
gift-withdrawn = Das Puzzle wurde zurückgezogen.
gift-solved-times =
    { $times ->
        [0] Noch nicht gelöst
        [one] Dein Puzzle wurde einmal gelöst
       *[other] Dein Puzzle wurde { $times }-mal gelöst
    }
gift-solved-news = Jemand hat dein Puzzle gelöst
