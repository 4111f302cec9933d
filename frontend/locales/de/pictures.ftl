### Choosing, adding and cropping pictures.

picture-own = Deine Bilder
picture-gallery = Galerie
picture-no-picture = Teile mit Zahlen
picture-not-loaded = Das Bild ist noch nicht geladen. Bis dahin zeigen die Teile Zahlen.
picture-gone = Das Bild zu diesem Spiel wurde zurückgezogen oder gelöscht. Darum zeigen die Teile Zahlen.
picture-add = Eigenes Foto hinzufügen
picture-add-hint = Wähle Fotos aus, zieh sie hierher oder füge sie ein. Jedes bleibt privat, bis du es teilst.
picture-choose-file = Datei wählen
picture-from-link = Per Link
picture-link = Adresse des Bildes
picture-link-example = https://example.org/foto.jpg
picture-link-missing = Gib zuerst eine Adresse ein.
picture-fetch = Laden
picture-adding = Dein Bild wird hinzugefügt
picture-uploading = Wird hochgeladen …
picture-fetching = Bild wird geladen …
picture-preparing = Bild wird vorbereitet …
picture-converting = Bild wird umgewandelt …
picture-busy = Der Server ist beschäftigt. Neuer Versuch …
picture-failed = Das hat nicht geklappt
picture-crop = Bild zuschneiden
picture-crop-area = Bildausschnitt. Die Pfeiltasten verschieben das Bild, Plus und Minus zoomen, R dreht es.
picture-shape = Format
picture-whole = Ganz
picture-square = Quadrat
picture-upright = Hochformat
picture-turn = Vierteldrehung
picture-name = Name des Bildes
picture-default-name = Mein Bild
picture-use = Dieses Bild nehmen
picture-saving = Wird gespeichert …
picture-still-saving = Dein Bild wird noch gespeichert.
picture-resume = Weiter zuschneiden
picture-edit-title = Bild bearbeiten
picture-delete-ask = Dieses Bild löschen?

picture-chosen = Gewähltes Bild: { $name }
picture-pieces = { $pieces } Teile

## Several photos at once

picture-batch = Deine Fotos werden hinzugefügt
picture-batch-step = Foto { $number } von { $photos }. { $step }
picture-batch-added =
    { $photos ->
        [one] { $photos } Foto wurde hinzugefügt. Du findest es unter „Deine Bilder“.
       *[other] { $photos } Fotos wurden hinzugefügt. Du findest sie unter „Deine Bilder“.
    }
picture-batch-failed = Hinzugefügt: { $added }. Nicht hinzugefügt: { $failed }.
picture-batch-done = Fertig

## Saving and changing. $reason is one or two whole sentences.

picture-unsaved = „{ $name }“ ist noch nicht gespeichert.
picture-saved = „{ $name }“ ist gespeichert. Du findest es unter „Deine Bilder“.
picture-not-saved = Dein Bild wurde nicht gespeichert. { $reason }
picture-not-changed = Dein Bild wurde nicht geändert. { $reason }
picture-edit = „{ $name }“ umbenennen oder löschen
picture-delete-detail =
    { $games ->
        [0] Es verschwindet vom Server und von all deinen Geräten.
        [one] Ein gespeichertes Spiel nutzt es. Du kannst es weiterspielen, dann mit Zahlen statt des Bildes.
       *[other] { $games } gespeicherte Spiele nutzen es. Du kannst sie weiterspielen, dann mit Zahlen statt des Bildes.
    }
warning-small = Dieses Bild ist klein, darum werden die Teile unscharf. Mit einem größeren wird das Puzzle schöner.
warning-plain = Dieses Bild hat wenige Details, darum ähneln sich viele Teile und zeigen ihre Zahl. Mit einem anderen wird das Puzzle schöner.

## The gallery's titles

gallery-red-panda = Roter Panda
gallery-citrus = Zitrusfrüchte
gallery-bee = Honigbiene
gallery-paintbrushes = Pinsel
gallery-cat = Glückskatze
gallery-bridge = Roebling-Brücke
gallery-chenonceau = Schloss Chenonceau
gallery-giraffe = Giraffe
gallery-crab = Rote Klippenkrabbe
gallery-carcassonne = Carcassonne
gallery-pika = Pfeifhase
gallery-worms-cathedral = Wormser Dom
