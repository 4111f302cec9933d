host-lead = Lade andere ein, prüfe den Server und sorge für Ordnung.
host-link-spent = Dieser Link gilt nicht mehr
host-link-spent-detail = Ein Verwaltungslink gilt einmal und nur einen Tag lang. Einen neuen bekommst du auf dem Server mit „puzzlebox host-link“.
host-no-database = Der Server erreicht seine Datenbank nicht, darum wird nichts gespeichert. Der Grund steht in seinem Protokoll.

host-invite = Andere einladen
host-invite-lead = Die anderen scannen den Code mit der Handykamera oder tippen die Adresse ein.
host-other-address = Andere Adresse wählen
host-address-fails = Alle müssen im selben Netzwerk sein, und die Firewall muss sie hereinlassen. Setze in einem Container PUBLIC_URL auf die Adresse des Rechners.
host-closed = Nur dieser Computer kann Puzzlebox öffnen. Damit die anderen Geräte in deinem Netzwerk hereinkommen, beende es und starte es so:
host-closed-then = Die Einstellung HOST=0.0.0.0 bewirkt dasselbe. Lade dann diese Seite neu: Sie zeigt einen Code zum Scannen.
host-no-network = Dieser Computer ist in keinem Netzwerk, das andere nutzen können. Verbinde ihn mit deinem WLAN und lade die Seite neu.
host-public-url-is-local = PUBLIC_URL ist eine Adresse, die nur dieser Computer öffnen kann. Trage die Adresse ein, die die anderen benutzen.

host-storage = Speicher
host-kilobytes = { $number } KB
host-megabytes = { $number } MB
host-gigabytes = { $number } GB
host-used = { $used } belegt, keine Grenze gesetzt
host-used-of = { $used } von { $limit } belegt
host-disk = Auf dem Datenträger sind { $free } frei.
host-writes-work = Das Speichern funktioniert.
host-writes-fail = Das Speichern schlägt fehl. Die Spiele warten in den Browsern, bis es wieder geht. Die Datenbank meldet:
host-full = Die Grenze ist erreicht, neue Spiele warten darum in den Browsern. Entferne Bilder oder Spieler, oder erhöhe STORAGE_LIMIT_MB.
host-pictures-fit = Es ist Platz für weitere Bilder.
host-pictures-full = Neue Bilder werden abgelehnt, damit Platz für Spiele bleibt. Entferne unten einige.
host-uploads-off = Hochladen ist ausgeschaltet: Alle spielen mit der Galerie.
host-backup = Sicherung herunterladen
host-backup-lead = Sie enthält die Spiele und privaten Bilder von allen. Bewahre sie sicher auf.

host-lists = Was die Spieler eingestellt haben
host-names = Namen
host-texts = Nachrichten
host-pictures = Bilder
host-scores = Bestwerte
host-players = Platzverbrauch
host-nothing = Hier ist noch nichts.
host-in-profile = In einem Profil, ohne gewertetes Spiel
host-sent = Hat ein Foto geschickt: „{ $message }“
host-sent-silently = Hat ein Foto ohne Nachricht geschickt
host-in-group = In der Gruppe „{ $group }“
host-in-room = Im Raum { $code }
host-place = { $table }: Platz { $place }
host-figure = { $label }: { $value }
host-stores = Spiele { $games }, Bilder { $pictures }

host-manage = Umbenennen oder entfernen: { $name }
host-rename = Umbenennen
host-hide = Namen verbergen
host-rename-lead = Der Name ändert sich überall, und dieser Spieler kann ihn nicht wieder annehmen. Das Verbergen löscht auch seinen Ort.
host-renamed = Der Name wurde geändert.
host-hidden = Der Name ist verborgen.
error-no-such-name = Dieser Spieler hat den Namen nicht mehr. Lade die Seite neu.
host-remove-ask = Endgültig entfernen?
host-removed = Entfernt.
host-remove-score = Ergebnis entfernen
host-remove-score-detail = Dieses Ergebnis verschwindet aus allen Ranglisten. Der Spieler behält das Spiel, aber ungewertet.
host-remove-picture = Bild entfernen
host-remove-picture-detail = Dieses Bild wird gelöscht, auch wo es an andere geschickt wurde. Spiele damit gehen mit Zahlen weiter.
host-remove-gift = Nachricht entfernen
host-remove-gift-detail = Diese Nachricht wird gelöscht, und der Link zu ihrem Puzzle funktioniert nicht mehr. Der Absender behält das Bild.
host-remove-group = Gruppe entfernen
host-remove-group-detail = Diese Gruppe wird für alle Mitglieder gelöscht, samt den Puzzles, die an sie geschickt wurden. Ihre eigenen Spiele behalten sie.
host-remove-room = Raum schließen
host-remove-room-detail = Dieser Raum wird für alle geschlossen, und seine Punkte gehen verloren.
host-remove-player = Spieler entfernen
host-remove-player-detail = Alle Spiele, Ergebnisse und Bilder dieses Spielers werden gelöscht, hier und in seinem Browser. Das gilt für alle, die sich diesen Browser teilen.

host-right = Wer diese Seite öffnen kann
host-right-lead =
    { $browsers ->
        [one] Nur dieser Browser.
       *[other] { $browsers } Browser, dieser mitgezählt.
    } Einen weiteren fügst du auf dem Server mit „puzzlebox host-link“ hinzu.
host-withdraw-here = Hier abmelden
host-withdraw-all = Überall abmelden
host-withdraw-ask = Den Zugang zu dieser Seite aufgeben?
host-withdraw-detail = Um sie wieder zu öffnen, brauchst du einen neuen Link von „puzzlebox host-link“. Deine Spiele bleiben.
host-withdrawn = Dieser Browser ist von der Verwaltung abgemeldet.
