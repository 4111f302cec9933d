### The word game. A letter tile is a Stein, as in Scrabble; the modes are Klassisch and Pfad.

words-title = Wortspiel
words-short-title = Wörter
words-tagline = Drei Minuten, 25 Buchstaben. Wie viele Wörter findest du?
words-daily-lead = Drei Minuten im Modus „Klassisch“: Bilde Wörter aus 25 Buchstaben. Verbrauchte Buchstaben werden durch neue ersetzt. Wer die meisten Punkte hat, gewinnt.
words-logo = wörter
words-skip = Zum Überspringen tippen oder eine Taste drücken
words-practice = Training
words-practice-hint = Ohne Zeitlimit und ohne Wertung.
words-language = Sprache der Wörter
words-play = Spielen
words-mute = Stumm
words-music = Musik
words-music-hint = Eine leise Melodie zum Wortspiel.
words-board = Buchstabensteine
words-words = Wörter
words-clear = Leeren
words-submit = Legen
words-end = Ende
words-end-ask = Spiel jetzt beenden?
words-end-detail = Die Wörter, die du schon gefunden hast, zählen.
words-end-yes = Spiel beenden
words-empty-box = Bilde ein Wort
words-found = Deine Wörter
words-none-yet = Hier erscheinen die Wörter, die du findest.
words-no-dictionary = Das Wörterbuch konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
words-still-loading = Das Wörterbuch wird noch geladen.
words-time-up = Die Zeit ist um!
words-game-over = Spiel vorbei
words-best-word = Bestes Wort
words-change-mode = Modus wechseln
words-turns = Zug für Zug
words-turns-hint = Dein Wort und die besten geläufigen Wörter, die möglich waren. Wähle ein Wort, um es nachzuschlagen.
words-last-board = Letztes Spielfeld
words-also-there = Auch möglich
words-no-words = Diesmal kein Wort.
words-missed-hint = Wähle ein Wort, um seinen Pfad zu sehen und es nachzuschlagen.
words-show-all = Alle zeigen
words-no-definition = Dazu gibt es hier keine Erklärung.
words-look-up = „{ $word }“ im Wiktionary nachschlagen
words-source = Aus WordNet (Princeton University) und dem Glossar von Puzzlebox
words-own-scores = Wortspiel-Rangliste
words-nameless = Noch kein Name
words-edit-profile = Profil bearbeiten
words-past = Deine Spiele
words-no-games = Spiel eine Partie zu Ende, dann stehen hier deine Punkte.
words-public = Die Besten
words-games = Spiele
words-average = Schnitt
words-words-found = Gefundene Wörter

## Modes

words-classic = Klassisch
words-classic-practice = Training Klassisch
words-classic-hint = Beliebige Steine in beliebiger Reihenfolge. Benutzte Buchstaben werden ersetzt.
words-classic-prompt = Wähle Buchstaben in beliebiger Reihenfolge.
words-shuffle = Mischen
words-path = Pfad
words-path-practice = Training Pfad
words-path-hint = Verbinde Steine, die sich berühren. Das Spielfeld bleibt, wie es ist.
words-path-prompt = Verbinde Steine, die sich berühren.
words-turn = Drehen

## Words and points

words-no-tile = Auf dem Spielfeld ist kein { $letter } frei.
words-no-tile-on-path = An diesem Pfad ist kein { $letter } frei.
words-no-twin = Als Umlaut oder Sonderzeichen ist dieser Buchstabe nicht frei.
words-too-short = Zu kurz: mindestens zwei Buchstaben.
words-too-short-for-path = Zu kurz: mindestens drei Buchstaben.
words-not-touching = Jeder Stein muss den vorigen berühren.
words-already-found = Schon gefunden.
words-not-in-dictionary = Steht nicht im Wörterbuch.
words-not-played = Das Wort konnte nicht gelegt werden.
words-highest-in = Rekord im Modus „{ $mode }“
words-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
words-scored =
    { $points ->
        [one] { $word }: { $points } Punkt
       *[other] { $word }: { $points } Punkte
    }
words-summary =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } mit { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörtern
    }
words-missed =
    { $words ->
        [one] { $words } geläufiges Wort ist dir entgangen
       *[other] { $words } geläufige Wörter sind dir entgangen
    }

## Spoken by screen readers

words-seconds-left = Noch { $seconds } Sekunden
words-tile =
    { $points ->
        [one] { $letter }, { $points } Punkt. { $position }
       *[other] { $letter }, { $points } Punkte. { $position }
    }

## Longer texts, in HTML. Keep the tags, and the letters of keys.

words-guide-html =
    <p>Bilde in drei Minuten so viele Wörter, wie du kannst. Jedes Wort zählt einmal und bringt die Punkte auf seinen Steinen.</p>
    <ul>
    <li><b>Klassisch:</b> Wähle mindestens zwei beliebige Steine und drück auf <b>Legen</b>. Diese Steine bekommen neue Buchstaben. Wählst du einen Stein noch einmal, nimmst du ihn wieder aus dem Wort.</li>
    <li><b>Pfad:</b> Ein Wort hat mindestens drei Buchstaben, und jeder Stein berührt den vorigen an einer Seite oder Ecke. Zieh über die Steine und lass los, oder tippe sie an und leg das Wort. Das Spielfeld bleibt, und <b>Qu</b> ist ein einziger Stein.</li>
    </ul>
    <p>Namen und Abkürzungen zählen nicht. Jede Sprache hat eigene Steine und eigene Ranglisten.</p>
    <ul>
    <li><b>Deutsch:</b> Alle gebeugten Formen zählen. Ä, Ö und Ü haben eigene Steine, ß wird als SS gelegt.</li>
    <li><b>Englisch:</b> Es zählen auch Mehrzahl und andere Endungen, in britischer wie in amerikanischer Schreibweise.</li>
    <li><b>Türkisch:</b> Wörter zählen so, wie sie im Wörterbuch stehen, ohne Endungen. I und İ sind verschiedene Steine; â, î und û werden als A, İ und U gelegt.</li>
    </ul>
    <p>Fehlt auf deiner Tastatur Ä, Ç, Ğ, I, Ö, Ş oder Ü, tippe den Grundbuchstaben, im Deutschen auch ae, oe oder ue. Mit Enter werden dann die Steine gewählt, die ein Wort ergeben.</p>
    <h3>Tasten</h3>
    <dl class="keys">
    <dt><kbd>A</kbd>–<kbd>Z</kbd></dt><dd>Einen Buchstaben anfügen</dd>
    <dt><kbd>'</kbd></dt><dd>Den letzten Buchstaben ändern: S zu Ş, U zu Ü, İ zu I</dd>
    <dt><kbd>Enter</kbd></dt><dd>Das Wort legen</dd>
    <dt><kbd>Rücktaste</kbd></dt><dd>Den letzten Buchstaben zurücknehmen</dd>
    <dt><kbd>Esc</kbd></dt><dd>Leeren</dd>
    <dt><kbd>Pfeiltasten</kbd></dt><dd>Auf dem Spielfeld bewegen</dd>
    <dt><kbd>Leertaste</kbd></dt><dd>Einen Stein wählen oder abwählen</dd>
    <dt><kbd>/</kbd></dt><dd>Das Spielfeld mischen oder drehen</dd>
    <dt><kbd>Pause</kbd></dt><dd>Pause</dd>
    </dl>

## On the about page

words-german-notices = Lizenzen der deutschen Wörter
words-turkish-notices = Lizenzen der türkischen Wörter
words-credits-html = <p>Die deutschen Wörter stammen aus der <a href="https://github.com/enz/german-wordlist" rel="noreferrer">deutschen Wortliste für Wortspiele</a> (CC0) und sind mit dem Wiktionary abgeglichen. Die türkischen stammen aus <a href="https://github.com/ahmetaa/zemberek-nlp" rel="noreferrer">Zemberek</a> von Ahmet A. Akın und Mehmet D. Akın (Apache 2.0) und sind mit hunspell-tr abgeglichen. Beide Wörterbücher nutzen wordfreq und stehen unter <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a>.</p>
