### The frame, the home page and the settings.

app-home = Startseite
host-title = Verwaltung
app-not-found = Hier fehlt ein Teil
app-not-found-detail = Unter dieser Adresse gibt es keine Seite. Vielleicht ist sie falsch geschrieben oder unvollständig.
app-to-the-games = Zurück zu den Spielen

state-loading = Lädt …

offline-preparing = Offline-Spielen wird vorbereitet …
offline-ready = Du kannst auch offline spielen
offline-impossible = Hier startet Puzzlebox nur mit Verbindung zum Server. Zum Offline-Spielen brauchst du eine https-Adresse und ein Fenster, das nicht privat ist.

home-title = Was spielen wir?
home-lead = Kleine, faire Spiele für jeden Tag. Kein Konto, keine Werbung, und nichts geht verloren.
home-any-time = Jederzeit spielen
home-play = Spielen
home-continue = Weiter
home-unfinished = Angefangene Spiele
home-nothing-to-continue = Wenn du ein Spiel unterbrichst, wartet es hier auf dich.

settings-general = Aussehen und Ton
settings-theme = Design
settings-effects = Soundeffekte
settings-effects-hint = Leise Töne bei Zügen und Ergebnissen, in allen Spielen.

## The language

language-name = Deutsch
settings-language = Sprache
settings-language-automatic = Automatisch
settings-language-not-loaded = Diese Sprache konnte nicht geladen werden. Sie erscheint, sobald du wieder online bist.
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel

## The page around the app. These take no arguments.

page-description = Puzzles aus deinen eigenen Fotos, Minesweeper ohne Raten und ein Drei-Minuten-Wortspiel. Kein Konto, kein Tracking.
page-manifest = Bilderpuzzles, Minesweeper und ein Wortspiel. Kein Konto, kein Tracking.
page-needs-scripts = Puzzlebox braucht JavaScript und WebAssembly. Schalte beides ein und lade die Seite neu.
page-stopped = Puzzlebox ist stehen geblieben
page-stopped-detail = Die App konnte nicht geladen werden, oder es gab einen Fehler. Deine gespeicherten Spiele sind sicher. Prüfe deine Verbindung und lade die Seite neu.
page-reload = Neu laden
page-too-old = Dieser Browser ist zu alt für Puzzlebox
page-too-old-detail = Aktualisiere ihn oder öffne die Seite in einem anderen. Puzzlebox braucht mindestens Safari 16 (iOS 16), Chrome 108 oder Firefox 121, und WebAssembly muss eingeschaltet sein.

home-together = Zusammen spielen
gifts-title = Foto schicken
groups-title = Gruppen
rooms-title = Live-Räume
