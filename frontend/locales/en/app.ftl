### The frame, the home page and the settings.

app-home = Home
host-title = Host’s page
app-not-found = A piece is missing
app-not-found-detail = There is no page at this address. It may be mistyped, or cut short.
app-to-the-games = Back to the games

state-loading = Loading…

offline-preparing = Fetching the games for offline play…
offline-ready = Ready to play offline
offline-impossible = Here, Puzzlebox needs its server to open. Offline play takes an https address and a window that is not private.

home-title = What shall we play?
home-lead = Small, fair games for every day. No account, no adverts, and nothing is ever lost.
home-any-time = Play any time
home-play = Play
home-continue = Continue
home-unfinished = Games in progress
home-nothing-to-continue = A game that you leave waits for you here.

settings-general = Look and sound
settings-theme = Theme
settings-effects = Sound effects
settings-effects-hint = Quiet sounds for moves and results, in every game.

## The language

# The language's own name for itself, in the settings.
language-name = English
settings-language = Language
# Follows the browser.
settings-language-automatic = Automatic
settings-language-not-loaded = That language could not be loaded. It appears once you are connected again.
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark

## The page around the app. These take no arguments.

page-description = Picture puzzles from your own photos, Minesweeper without guessing and a three-minute word game. No account, no tracking.
# Shown when the app is installed on a phone.
page-manifest = Picture puzzles, Minesweeper and a word game. No account, no tracking.
page-needs-scripts = Puzzlebox needs JavaScript and WebAssembly. Switch them on and reload.
page-stopped = Puzzlebox has stopped
page-stopped-detail = It could not be loaded, or it ran into a fault. Your saved games are safe. Check your connection, and reload to carry on.
page-reload = Reload
page-too-old = This browser is too old for Puzzlebox
page-too-old-detail = Update it, or open this page in another. Puzzlebox needs Safari 16 (iOS 16), Chrome 108, Firefox 121 or later, with WebAssembly switched on.

## The ways to play together

home-together = Play together
gifts-title = Send a photo
groups-title = Groups
rooms-title = Live rooms
