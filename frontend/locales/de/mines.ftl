### Minesweeper. Its hints are in mines-hints.ftl.

mines-title = Minesweeper
mines-short-title = Minen
mines-tagline = Räum das Minenfeld nur mit Logik, ganz ohne Raten.
mines-daily-lead = Ein Spielfeld der Stufe „Mittel“ mit 24 Minen, lösbar ganz ohne Raten. Alle starten auf demselben markierten Feld, und die schnellste Zeit gewinnt.
mines-lead = Deck alle sicheren Felder auf. Die Zahlen verraten dir, wo die Minen liegen.
mines-best-times = Bestzeiten
mines-help = Hilfe
mines-no-guess = Ohne Raten
mines-no-guess-hint = Jedes Spielfeld ist allein mit Logik lösbar. Ohne diese Option liegen die Minen zufällig.
mines-question-marks = Fragezeichen
mines-question-marks-hint = Markierst du ein Feld mit Flagge noch einmal, wird sie zum Fragezeichen.
mines-auto-flags = Automatische Flaggen
mines-auto-flags-hint = Lässt eine Zahl keine Wahl, setzt sich die Flagge von selbst. Solche Spiele sind ungewertet. In Tagesrätseln, Herausforderungen und Räumen ist die Option aus.
mines-auto-flags-note = Automatische Flaggen zählen als Tipp.
mines-flag-first = Flagge zuerst
mines-flag-first-hint = Antippen setzt oder entfernt eine Flagge, langes Drücken deckt auf.
mines-small-cells = Die Felder werden klein
mines-small-cells-detail = Auf diesem Bildschirm sind sie vielleicht schwer zu treffen. Du kannst das Spielfeld mit zwei Fingern oder mit „Zoom“ vergrößern und durch Ziehen verschieben.
mines-play-anyway = Trotzdem spielen
mines-custom-board = Eigenes Spielfeld
mines-custom-lead = Bis zu 50×50. Eigene Spielfelder zählen nicht für Rangliste und Statistik.
mines-columns = Spalten
mines-rows = Zeilen
mines-difficulty = Anteil der Minen
mines-bad-columns = Gib für die Spalten eine ganze Zahl von 1 bis 50 ein.
mines-bad-rows = Gib für die Zeilen eine ganze Zahl von 1 bis 50 ein.
mines-bad-mines = Gib für die Minen eine ganze Zahl ab 1 ein.
mines-board = Minenfeld
mines-mines = Minen
mines-status = Status
mines-ready = Bereit
mines-playing = Läuft
mines-won = Gewonnen
mines-lost = Verloren
mines-flag-mode = Flaggenmodus
mines-reveal = Aufdecken
mines-flag = Flagge
mines-hint-too-early = Noch brauchst du keinen Tipp: Das erste Feld ist immer sicher.
mines-finish = Fertig
mines-finish-wrong-flag = Der Tipp zeigt eine falsche Flagge. Wenn du jetzt aufhörst, verlierst du.
mines-finish-ask = Schon fertig?
mines-reset = Neustart
mines-reset-ask = Neues Spiel starten?
mines-reset-detail = Damit gibst du dieses Spiel auf.
mines-reset-daily-detail = Das Tagesrätsel wartet bei deinen gespeicherten Spielen. Nach mehr als einer Minute Pause ist es ungewertet.
mines-dealing = Die Minen werden versteckt …
mines-no-board = Kein Spielfeld ohne Raten gefunden
mines-no-board-detail = Bei so vielen Minen auf so wenig Platz hättest du von diesem Feld aus bei jedem getesteten Spielfeld raten müssen. Mit weniger Minen oder einem Start in der Ecke klappt es vielleicht.
mines-change-board = Spielfeld ändern
mines-another-cell = Anderes Feld probieren
mines-play-random = Zufälliges Spielfeld
mines-won-title = Alles geräumt!
mines-lost-title = Diesmal leider nicht
mines-retry = Nochmal
mines-retry-unranked = Nochmal, ungewertet
mines-cleared = Geräumt
mines-bbbv = 3BV
mines-bbbv-rate = 3BV/s
mines-efficiency = Effizienz
mines-played = Spiele
mines-win-rate = Siegquote
mines-average-win = Zeit pro Sieg
mines-uncovered = Aufgedeckte Felder
mines-tutorial = Anleitung
mines-next = Weiter
mines-done = Los geht’s

## Modes and tables. $size is "12×16", and $mode one of the six names.

mines-easy = Leicht
mines-medium = Mittel
mines-difficult = Schwer
mines-beginner = Anfänger
mines-intermediate = Fortgeschritten
mines-expert = Profi
mines-exact = Anzahl
mines-table-no-guess = Ohne Raten
mines-table-random = Zufall
mines-no-guess-boards-of = { $mode }, ohne Raten
mines-random-boards-of = { $mode }, zufällig verteilt
mines-count =
    { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }
mines-size =
    { $mines ->
        [one] { $size }, { $mines } Mine
       *[other] { $size }, { $mines } Minen
    }
mines-custom-mode =
    { $mines ->
        [one] Eigenes Spielfeld { $size }, { $mines } Mine
       *[other] Eigenes Spielfeld { $size }, { $mines } Minen
    }
mines-best = Rekord { $time }

## Under the board. One of the first four is followed by one of the next three.

mines-reveal-any = Deck zum Start irgendein Feld auf.
mines-reveal-marked = Deck zum Start das markierte Feld auf.
mines-hold-any = Zum Start: irgendein Feld lange drücken oder rechtsklicken.
mines-hold-marked = Zum Start: das markierte Feld lange drücken oder rechtsklicken.
mines-opening-no-guess = Raten musst du nie.
mines-opening-random = Die Minen liegen zufällig.
mines-opening-unranked = Dieses Spiel ist ungewertet.
mines-tap-reveals = Antippen deckt auf. Flagge: lange drücken oder Rechtsklick.
mines-tap-flags = Antippen setzt eine Flagge. Aufdecken: lange drücken oder Rechtsklick.

## How a game stands or ended

mines-progress = { $percent } geräumt
mines-summary-won = Geräumt in { $time }
mines-summary-lost =
    { $cells ->
        [one] Verloren nach { $cells } Feld
       *[other] Verloren nach { $cells } Feldern
    }
mines-finish-too-few =
    { $flags ->
        [one] Dir fehlt noch { $flags } Flagge. Wenn du jetzt aufhörst, verlierst du.
       *[other] Dir fehlen noch { $flags } Flaggen. Wenn du jetzt aufhörst, verlierst du.
    }
mines-finish-too-many =
    { $flags ->
        [one] Du hast { $flags } Flagge zu viel. Wenn du jetzt aufhörst, verlierst du.
       *[other] Du hast { $flags } Flaggen zu viel. Wenn du jetzt aufhörst, verlierst du.
    }

## The tutorial

mines-lesson-page = { $page } von { $pages }
mines-lesson-goal = Deck die sicheren Felder auf
mines-lesson-goal-text = Tippe auf ein Feld, um es aufzudecken. Das erste ist immer sicher. Sind alle Felder ohne Mine aufgedeckt, hast du gewonnen.
mines-lesson-numbers = Zahlen zählen Minen
mines-lesson-numbers-text = Eine Zahl verrät, wie viele Minen um sie herum liegen. Die 1 im Kreis berührt nur ein verdecktes Feld, also ist dieses rote Feld eine Mine.
mines-lesson-tools = Aufdecken oder Flagge
mines-lesson-tools-text = Dieser Knopf bestimmt, was beim Antippen passiert: ein Feld aufdecken oder mit einer Flagge als Mine markieren. Langes Drücken oder ein Rechtsklick macht das jeweils andere.
mines-lesson-chords = Flaggen sparen Arbeit
mines-lesson-chords-text = Die Mine neben der 1 im Kreis hat eine Flagge, also ist das Feld mit Haken sicher. Hat eine Zahl genug Flaggen, tippe sie an, um den Rest aufzudecken.
mines-lesson-hints = „Tipp“ und „Fertig“
mines-lesson-hints-text = „Tipp“ erklärt den nächsten Schritt, aber dann ist das Spiel ungewertet. „Fertig“ beendet es vorzeitig: Du gewinnst nur, wenn deine Flaggen genau auf den Minen stehen. Drück zum Spielen auf „Los geht’s“.

## Spoken by screen readers. A cell's name lists its position, its face or number, and a hint's mark.

mines-cell = { $position }, { $face }
mines-marked-cell = { $position }, { $face }, { $mark }
mines-face-covered = verdeckt
mines-face-flagged = Flagge
mines-face-blank = leer
mines-face-right-flag = Mine mit Flagge
mines-face-wrong-flag = falsche Flagge
mines-face-missed = übersehene Mine
mines-face-exploded = explodierte Mine
mines-mark-start = hier starten
mines-mark-doubted = dein Fragezeichen
mines-mark-circled = im Kreis
mines-mark-boxed = im Kasten
mines-mark-dotted = mit Punkt: bekannte Mine
mines-mark-questioned = mit Fragezeichen: zählt nicht
mines-mark-ticked = mit Haken: sicher
mines-mark-red = rot: eine Mine
mines-mark-odds = Minenrisiko { $chance }
mines-mark-lowest-odds = Minenrisiko { $chance }, das kleinste
mines-look-at = Schau auf { $cell }
mines-opened =
    { $cells ->
        [one] { $cells } Feld aufgedeckt
       *[other] { $cells } Felder aufgedeckt
    }

## Longer texts, in HTML. Keep the tags, and the letters of keys.

mines-guide-html =
    <ol>
    <li>Deck alle Felder ohne Mine auf. Das erste ist immer sicher.</li>
    <li>Eine Zahl verrät, wie viele Minen um sie herum liegen.</li>
    <li>Der Knopf mit <b>Aufdecken</b> und <b>Flagge</b> bestimmt, was beim Antippen passiert. Langes Drücken oder ein Rechtsklick macht das jeweils andere.</li>
    <li>Sind alle Minen um eine Zahl mit Flaggen markiert, tippe sie an, um ihre übrigen Nachbarn aufzudecken.</li>
    </ol>
    <p>Mit <b>Fertig</b> gewinnst du, wenn deine Flaggen genau auf den Minen stehen, sonst verlierst du. <b>Neustart</b> oder der Ring unter „Status“ beginnt ein neues Spiel. Mehr steht in der <a href="/mines/tutorial">Anleitung</a> und in der <a href="/mines/help">Hilfe</a>.</p>
    <h3>Tasten</h3>
    <dl class="keys">
    <dt><kbd>Pfeiltasten</kbd></dt><dd>Auf dem Spielfeld bewegen</dd>
    <dt><kbd>Enter</kbd> <kbd>Leertaste</kbd></dt><dd>Das Feld antippen</dd>
    <dt><kbd>R</kbd> <kbd>F</kbd></dt><dd>Aufdecken oder Flagge setzen, in jedem Modus</dd>
    <dt><kbd>M</kbd></dt><dd>Modus wechseln</dd>
    <dt><kbd>H</kbd></dt><dd>Tipp</dd>
    <dt><kbd>N</kbd> <kbd>F2</kbd></dt><dd>Neustart</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>

mines-help-html =
    <h2>Regeln</h2>
    <details><summary>Wie gewinne ich?</summary><p>Deck alle Felder ohne Mine auf. Eine Zahl verrät, wie viele Minen um sie herum liegen. Deckst du eine Mine auf, hast du verloren.</p></details>
    <details><summary>Kann das erste Feld eine Mine sein?</summary><p>Nein. Die Minen werden erst versteckt, wenn du es gewählt hast. Wenn genug Platz ist, öffnet sich gleich eine ganze Fläche.</p></details>
    <details><summary>Was macht „Fertig“?</summary><p>Es stoppt die Uhr und prüft deine Flaggen. Stehen sie genau auf den Minen, gewinnst du. Sonst verlierst du und siehst, welche Flaggen richtig oder falsch waren und welche Minen du übersehen hast. Hast du mehr oder weniger Flaggen gesetzt, als es Minen gibt, wirst du vorher gefragt.</p></details>
    <h2>Steuerung</h2>
    <details><summary>Wie setze ich eine Flagge?</summary><p>Stell den Knopf von „Aufdecken“ auf „Flagge“ und tippe auf ein Feld. Steht er auf „Aufdecken“, drück lange auf das Feld oder nimm die rechte Maustaste. Ist <b>Flagge zuerst</b> in den <a href="/settings?game=mines">Einstellungen</a> eingeschaltet, beginnt jedes Spiel mit „Flagge“.</p></details>
    <details><summary>Wie decke ich viele Felder auf einmal auf?</summary><p>Tippe auf eine Zahl, um die herum genau so viele Flaggen stehen, wie sie anzeigt. Das geht auch mit der mittleren Maustaste oder mit beiden Maustasten zugleich. Steht eine Flagge falsch, deckst du dabei eine Mine auf.</p></details>
    <details><summary>Was, wenn die Felder zu klein sind?</summary><p>Zieh zwei Finger auseinander, drück auf „Zoom“ oder halte Strg und scrolle. Danach verschiebst du das Spielfeld durch Ziehen oder Scrollen. Beim Verschieben wird nie etwas aufgedeckt.</p></details>
    <details><summary>Kann ich mit der Tastatur spielen?</summary><p>Ja. Mit den Pfeiltasten wählst du ein Feld, Enter oder die Leertaste tippt es an, R deckt auf und F setzt eine Flagge. M wechselt den Modus, H gibt einen Tipp, N oder F2 startet neu, Z zoomt und P macht Pause.</p></details>
    <h2>Funktionen</h2>
    <details><summary>Was bedeutet „Ohne Raten“?</summary><p>Das Spielfeld lässt sich von deinem ersten Feld aus allein mit Logik lösen. Schaltest du das aus, liegen die Minen rein zufällig. Dafür gibt es eigene Bestzeiten.</p></details>
    <details><summary>Wie funktionieren Tipps?</summary><p>Ein Tipp zeigt den einfachsten Schritt, der aus den aufgedeckten Zahlen folgt. Eine Flagge zählt er nur, wenn dort laut den Zahlen eine Mine liegen muss. Zeigen die Zahlen, dass eine Flagge falsch ist, sagt er es dir. Ist kein Feld ganz sicher, zeigt er für jedes Feld das Minenrisiko.</p></details>
    <details><summary>Was bedeuten die Zeichen bei einem Tipp?</summary><p>Der Tipp geht von den Zahlen im Kreis und im Kasten aus. Ein Feld mit Punkt ist eine Mine, die sich schon aus den Zahlen ergibt. Ein Feld mit Haken ist sicher, ein rotes Feld ist eine Mine. Eine Flagge mit Fragezeichen zählt der Tipp nicht mit.</p></details>
    <details><summary>Was sind 3BV und Effizienz?</summary><p>3BV gibt an, wie viele Klicks mindestens nötig sind, um ein Spielfeld ohne Flaggen zu räumen, und 3BV/s ist dein Tempo. Die Effizienz ist 3BV geteilt durch die Zahl deiner Züge.</p></details>
    <details><summary>Welche Spiele werden gewertet?</summary><p>Siege in den sechs festen Stufen und im Tagesrätsel: ohne Tipp, mit höchstens einer Minute Pause und auf einem Spielfeld, das du noch nicht kennst. Ein Versuch mit „Nochmal“ ist ungewertet.</p></details>
    <details><summary>Kann ich später weiterspielen?</summary><p>Ja. Wenn du die Seite verlässt, wird das Spiel angehalten und gespeichert. Jedes angefangene Spiel wartet auf der Minesweeper-Seite, bis du es beendest, neu startest oder löschst.</p></details>
    <h2>Datenschutz</h2>
    <details><summary>Was wird über mich gespeichert?</summary><p>Deine Spiele und Ergebnisse, in diesem Browser und auf dem Server dieser Website, unter einer zufälligen Kennung in einem Cookie. Es gibt kein Tracking und keine Werbung, und die App verlangt keine Berechtigungen.</p></details>
    <details><summary>Was können andere sehen?</summary><p>Deine gewerteten Ergebnisse und ihre Aufzeichnungen, dazu Name und Ort, wenn du sie angegeben hast.</p></details>
    <details><summary>Wie lösche ich das?</summary><p>Deine <a href="/statistics/mines">Statistik</a> löschst du auf der Statistikseite. In deinem <a href="/profile?game=mines">Profil</a> kannst du alles auf einmal löschen.</p></details>
