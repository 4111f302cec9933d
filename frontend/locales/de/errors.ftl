### What went wrong, and what to do.

## Moves and forms that the rules refuse

rule-not-possible = Dieser Zug geht nicht.
rule-game-over = Das Spiel ist vorbei.
rule-control-characters = Tabulatoren, Zeilenumbrüche und andere Steuerzeichen sind nicht erlaubt.
rule-invisible = Diese Eingabe wäre unsichtbar. Nimm mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
rule-too-long = Das ist zu lang: Nimm höchstens { $most } Zeichen.
rule-not-shuffled = Misch zuerst das Bild.
rule-nothing-in-place = Noch liegt kein Teil richtig. Misch noch einmal.
rule-level-finished = Dieses Level ist schon geschafft.
rule-piece-locked = Dieses Teil liegt richtig und sitzt fest.
rule-not-the-start = Fang beim markierten Feld an.
rule-flagged = Nimm zuerst die Flagge weg.
rule-already-revealed = Dieses Feld ist schon aufgedeckt.
rule-start-is-safe = Das erste Feld ist immer sicher.
rule-nothing-around = Um diese Zahl herum gibt es nichts mehr aufzudecken.
rule-flags-do-not-match = Die Nachbarn werden nur aufgedeckt, wenn die Anzahl der Flaggen zur Zahl passt.
rule-nothing-revealed = Deck zuerst ein Feld auf.
rule-rows = Ein Spielfeld hat 1 bis { $most } Zeilen.
rule-columns = Ein Spielfeld hat 1 bis { $most } Spalten.
rule-one-cell = Ein Spielfeld braucht mindestens zwei Felder: eine Mine und ein sicheres Feld.
rule-no-mines = Ein Spielfeld braucht mindestens eine Mine.
rule-too-many-mines =
    { $most ->
        [one] Das erste Feld ist immer sicher, darum passt hier höchstens { $most } Mine hinein.
       *[other] Das erste Feld ist immer sicher, darum passen hier höchstens { $most } Minen hinein.
    }
rule-too-small-for-difficulty = Für diese Schwierigkeit brauchst du mindestens { $least } Felder.

## The connection and the server

error-unknown = Das hat der Server nicht geschafft. Lade die Seite neu und versuch es noch einmal.
error-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
error-garbled = Der Server hat nicht richtig geantwortet. Versuch es gleich noch einmal.
error-interrupted = Die Verbindung ist abgebrochen. Prüfe sie und versuch es noch einmal.
error-too-slow = Die Verbindung ist zu langsam. Prüfe sie und versuch es noch einmal.
error-unavailable = Das kann der Server gerade nicht. Versuch es gleich noch einmal.
error-internal = Auf dem Server ist etwas schiefgegangen. Versuch es noch einmal.
error-rate-limited = Aus deinem Netzwerk kamen zu viele Versuche. Warte eine Minute.
error-cross-origin = Der Server hielt das für eine Anfrage von einer fremden Website. Sag der Person Bescheid, die ihn betreibt.
error-too-large = Das ist zu groß für den Server.
error-proxy-limit = Das liegt über der Größengrenze eines Proxys vor dem Server, oft 1 MB. Wähle eine kleinere Datei oder bitte den Betreiber, die Grenze anzuheben.
error-storage-full = Der Speicher des Servers ist voll. Sag dem Betreiber Bescheid.
error-stored-too-much = Aus deinem Netzwerk wurde vorerst genug gespeichert. Versuch es in ein paar Stunden noch einmal.
error-too-many-games = Deine Spiele füllen deinen Platz auf dem Server ganz aus. Sag dem Betreiber Bescheid.
error-not-found = Unter dieser Adresse gibt es nichts.

## Players

error-bad-name = Dieser Name geht leider nicht. Wähle einen anderen.
error-bad-location = Dieser Ort geht leider nicht. Wähle einen anderen.
error-player-deleted = Die Daten dieses Profils wurden gelöscht.
error-other-player = Dieser Browser gehört jetzt zu einem anderen Profil. Lade die Seite neu.
error-wrong-code = Dieser Code ist falsch, schon benutzt oder abgelaufen. Lass dir auf dem anderen Gerät einen neuen zeigen.
error-address-too-long = Die Adresse dieser Website ist zu lang für einen QR-Code.

## Games and results

error-future-day = Dieser Tag hat noch nicht begonnen. Prüfe die Uhr deines Geräts.
error-too-many-saves = Der Server hat keinen Platz für noch mehr angefangene Spiele. Beende oder lösche ein paar.
error-too-many-versions = Von diesem Spiel gibt es zu viele Versionen.
error-id-taken = Diese Kennung gehört schon zum Spiel von jemand anderem.
error-unknown-game = Der Server kennt dieses Spiel nicht.
error-illegal = Das Spiel enthält einen Zug, der gegen die Regeln verstößt.
error-forged = Das Spielfeld stimmt nicht mit dem ursprünglichen überein.
error-unfinished = Dieses Spiel ist nicht zu Ende und hat darum noch kein Ergebnis.
error-play-first = Das ist ein Tagesrätsel. Spiel es erst selbst, dann kannst du den anderen zuschauen.
error-no-replay = Diese Aufzeichnung gibt es nicht.
error-unreadable-replay = Diese Aufzeichnung lässt sich nicht abspielen. Lade die Seite neu, um die neueste Version von Puzzlebox zu bekommen.
error-no-result = Dieses Ergebnis gibt es bei dir nicht.
error-score-removed = Der Betreiber der Website hat dieses Ergebnis entfernt. Du kannst es darum nicht verschicken.
error-no-challenge = Diese Herausforderung wurde zurückgezogen, oder ihr Link ist unvollständig.

## Pictures. $format is a file format's name, such as JPEG.

error-busy = Der Server ist gerade mit anderen Bildern beschäftigt. Versuch es in ein paar Sekunden noch einmal.
error-no-room-for-pictures = Der Server hat keinen Platz für weitere Bilder. Mit den vorhandenen kannst du weiter spielen.
error-pictures-too-large = Deine Bilder belegen { $most } MB, mehr geht nicht. Lösche einige, um ein neues hinzuzufügen.
error-uploads-off = Dieser Server nimmt keine eigenen Bilder an. Wähle eins aus der Galerie.
error-quota =
    { $most ->
        [one] Du hast schon { $most } Bild, mehr geht nicht. Lösche es, um Platz für ein neues zu machen.
       *[other] Du hast schon { $most } Bilder, mehr geht nicht. Lösche eins, um Platz für ein neues zu machen.
    }
error-no-picture = Dieses Bild gibt es nicht. Vielleicht wurde es gelöscht.
error-upload-expired = Das Hochladen ist zu lange her. Füge das Bild noch einmal hinzu.
error-bad-crop = Der Ausschnitt muss innerhalb des Bildes liegen.
error-crop-empty = Der Ausschnitt hat keine Breite oder keine Höhe. Wähle einen größeren.
error-crop-outside = Der Ausschnitt ragt über das Bild hinaus. Schieb ihn ganz ins Bild.
error-crop-shape = Der Ausschnitt ist zu schmal. Er darf höchstens doppelt so lang wie breit sein.
error-empty = Diese Datei ist leer. Wähle ein Bild.
error-not-a-picture = Das ist kein Bild. Nimm eine Datei im Format JPEG, PNG, WebP, GIF, HEIC, TIFF oder BMP.
error-other-kind =
    { $kind ->
        [pdf] Das ist ein PDF-Dokument und lässt sich hier nicht als Bild verwenden.
        [photoshop] Das ist ein Photoshop-Dokument und lässt sich hier nicht als Bild verwenden.
        [zip] Das ist ein ZIP-Archiv oder ein Office-Dokument und lässt sich hier nicht als Bild verwenden.
        [raw] Das ist die RAW-Datei einer Kamera und lässt sich hier nicht als Bild verwenden.
        [video] Das ist ein Video und lässt sich hier nicht als Bild verwenden.
        [jpeg_2000] Das ist eine JPEG-2000-Datei und lässt sich hier nicht als Bild verwenden.
        [jpeg_xl] Der Server kann keine JPEG-XL-Bilder lesen.
       *[other] Das lässt sich hier nicht als Bild verwenden.
    } Speichere dein Bild als JPEG oder PNG und füge es dann hinzu.
error-needs-browser = Diese Art von { $format }-Bild kann der Server nicht lesen. Speichere es als JPEG oder PNG und füge es dann hinzu.
error-unsupported = Diese Art von { $format }-Datei lässt sich nicht lesen. Speichere sie als normales JPEG oder PNG und füge sie dann hinzu.
error-cut-short = Diese { $format }-Datei ist unvollständig: Das Ende fehlt. Lade sie noch einmal herunter oder exportiere sie neu.
error-damaged = Diese { $format }-Datei ist beschädigt und lässt sich nicht lesen. Lade sie noch einmal herunter oder exportiere sie neu.
error-unreadable = Dieses Bild lässt sich nicht lesen. Speichere es als JPEG oder PNG und füge es dann hinzu.
error-file-too-large = Diese Datei ist größer als 30 MB. Wähle eine kleinere Version des Bildes.
error-too-many-bytes = Diese Datei ist zu groß: Erlaubt sind höchstens { $megabytes } MB.
error-too-many-pixels = Dieses Bild ist mit { $width } × { $height } Pixeln zu groß: Erlaubt sind höchstens 120 Megapixel und 65.535 Pixel pro Seite.
error-over-budget = Dieses Bild ist zu groß für den Arbeitsspeicher des Servers. Verkleinere es und füge es noch einmal hinzu.
error-scrambled = Wegen seiner Datenschutzeinstellungen kann dieser Browser das Bild nicht umwandeln. Speichere es als JPEG oder PNG und füge es dann hinzu.
error-bad-svg = Diese SVG-Datei ist beschädigt, unvollständig oder leer. Lade sie noch einmal herunter oder exportiere sie neu.
error-bad-avif = Dein Browser kann dieses AVIF-Bild nicht lesen. Speichere es als JPEG oder PNG und füge es dann hinzu.
error-bad-jpeg-xl = Dein Browser kann dieses JPEG-XL-Bild nicht lesen. Speichere es als JPEG oder PNG und füge es dann hinzu.
error-cut-jpeg-xl = Diese JPEG-XL-Datei ist unvollständig oder beschädigt. Lade sie noch einmal herunter oder exportiere sie neu.

## Links to pictures

error-bad-link = Das ist keine Webadresse. Füge einen Link wie https://example.com/foto.jpg ein.
error-link-scheme = Es gehen nur http-, https- und data-Links. Liegt das Bild auf deinem Gerät, nimm „Datei wählen“.
error-link-private = Dieser Link führt zu einer privaten Adresse. Von dort lädt der Server nichts.
error-link-unknown-host = Eine Website mit diesem Namen wurde nicht gefunden. Prüfe, ob der Link richtig geschrieben ist.
error-link-unreachable = Diese Website ist nicht erreichbar. Prüfe den Link oder versuch es später noch einmal.
error-link-certificate = Das Sicherheitszertifikat dieser Website ist ungültig, darum wurde nichts geladen.
error-link-not-found = Unter diesem Link ist das Bild nicht zu finden. Vielleicht wurde es verschoben oder entfernt.
error-link-forbidden = Diese Website gibt das Bild nicht heraus. Speichere es auf deinem Gerät und füge die Datei hinzu.
error-link-limited = Diese Website begrenzt Downloads und meldet „zu viele Anfragen“ (HTTP 429). Speichere das Bild auf deinem Gerät und füge die Datei hinzu.
error-link-status = Diese Website meldet einen Fehler (HTTP { $status }). Versuch es später noch einmal.
error-link-too-slow = Diese Website schickt das Bild zu langsam. Speichere es auf deinem Gerät und füge die Datei hinzu.
error-link-redirects = Dieser Link leitet zu oft weiter. Öffne ihn und kopiere die Adresse, bei der du landest.
error-link-failed = Die andere Website hat den Download abgebrochen. Versuch es noch einmal.
error-link-is-page = Dieser Link führt zu einer Webseite, nicht zu einem Bild. Klicke mit der rechten Maustaste auf das Bild oder drück lange darauf, wähle „Bildadresse kopieren“ und füge die Adresse hier ein.
error-link-needs-browser = Dieser Link führt zu einem { $format }-Bild, das nur dein Browser lesen kann. Speichere es und füge die Datei hinzu.
error-link-over-budget = Dieses Bild ist zu groß für den Arbeitsspeicher des Servers. Speichere es und füge die Datei hinzu.
