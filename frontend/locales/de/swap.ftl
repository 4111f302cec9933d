### The swap puzzle.

swap-title = Tauschpuzzle
swap-short-title = Tauschen
swap-tagline = Tausche die Teile, bis dein Foto wieder ganz ist.
swap-tagline-gallery = Tausche die Teile, bis das Bild wieder ganz ist.
swap-lead = Wähle ein Bild und tausche die Teile, bis es wieder ganz ist.
swap-daily-lead = Dieses Bild in 36 Teilen, nur einmal gemischt. Jeder richtige Tausch bringt 5 Punkte, jeder falsche kostet 10. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand entscheidet die Zeit.
swap-top-scores = Beste Ergebnisse
swap-name-hint = Alle, die hier spielen, sehen ihn neben deinen Punkten.
swap-board = Spielfeld
swap-level = Level
swap-shuffle = Mischen
swap-whole = Schau genau hin und drück dann auf „Mischen“.
swap-nothing-in-place = Kein Teil ist an seinem Platz gelandet. Misch noch einmal, um zu starten.
swap-ready = Wähle ein Teil und dann ein zweites zum Tauschen.
swap-chosen = Wähle jetzt, wo es hingehört.
swap-start-over = Von vorn anfangen?
swap-start-over-detail = Wenn du jetzt mischst, beginnt eine neue Runde im ersten Level. Geschaffte Level bleiben in der Rangliste.
swap-start-over-daily = Das Tagesrätsel wird nur einmal gemischt, für alle gleich. Fängst du von vorn an, beginnt eine Runde „Klassisch“. Dein Tagesrätsel kannst du später beenden.
swap-start-over-yes = Von vorn
swap-level-done = Das Bild ist fertig!
swap-all-done = Alle Level geschafft!
swap-stopped = Gut gespielt!
swap-out-of-points = Keine Punkte mehr
swap-run-stands = Das ist der Stand nach deinem letzten geschafften Level, und der zählt.
swap-stop = Aufhören
swap-other-picture = Neues Bild
swap-runs = Runden
swap-best-score = Rekord
swap-average-score = Punkte im Schnitt
swap-best-level = Höchstes Level

## Modes and tables

swap-classic = Klassisch
swap-classic-hint = Jeder richtige Tausch bringt 5 Punkte, jeder falsche kostet 10.
swap-survival = Überleben
swap-survival-hint = Wie „Klassisch“, aber du startest mit 30 Punkten, und bei 0 ist Schluss.
swap-all-levels = Alle Level
swap-by-time = Nach Zeit

## The relaxed mode. $pieces is 6 or more.

swap-relaxed = Entspannt
swap-relaxed-hint = Keine Punkte, keine Uhr. Wähle, wie viele Teile es ungefähr sein sollen.
swap-about-pieces = Ungefähre Anzahl der Teile
swap-relaxed-mode = Entspannt, { $pieces } Teile
swap-relaxed-summary =
    { $pieces } Teile in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
swap-faint-picture = Hilfsbild
swap-hint = Tausche die markierten Teile: { $from } und { $to }.
swap-pieces = Teile
swap-finished = Gelöst
swap-largest = Meiste Teile

## Skill. Par is the fewest swaps that solve a shuffle.

swap-par = Ideal
swap-mistakes = Fehler
swap-skill =
    Ideal: { $par } · { $mistakes ->
        [0] Keine Fehler
       *[other] { $mistakes } Fehler
    }
swap-three-stars = Fehlerfrei! Mit weniger Zügen schafft es niemand.
swap-two-stars = Drei Sterne gibt es für ein Level ohne Fehler.
swap-one-star = Für zwei Sterne darfst du höchstens { $mistakes } Fehler machen.
swap-time-counts = Mit { $seconds } Strafsekunden pro Fehler kommst du auf eine Zeit von { $time }.
swap-time-unranked = Die Zeit für dieses Level wird nicht gewertet: Du hast mehr als eine Minute Pause gemacht, oder die Züge kamen schneller, als es von Hand möglich ist.

## How a run stands. $size is a level's, such as "4×4".

swap-in-place = { $placed } von { $pieces } richtig
swap-progress = { $size }, { $placed } von { $pieces } richtig
swap-level-finished = { $size } geschafft
swap-go-on = Weiter mit { $size }
swap-score-fell = Deine Punkte sind auf { $score } gefallen. Im Modus „Überleben“ endet die Runde bei 0 oder weniger.
swap-summary =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }

## Spoken by screen readers

swap-piece =
    { $placed ->
        [yes] { $position }: Teil { $piece }, liegt richtig
       *[no] { $position }: Teil { $piece }
    }
swap-scored = { $points }. Punktestand { $score }.

## Longer texts, in HTML. Keep the tags, and the letters of keys.

swap-guide-html =
    <ol>
    <li>Schau dir das Bild an und drück auf <b>Mischen</b>. Es geht los, sobald nach dem Mischen mindestens ein Teil richtig liegt.</li>
    <li>Zum Tauschen wählst du erst ein Teil und dann ein anderes, oder du ziehst eins auf das andere.</li>
    <li>Bringt ein Tausch ein Teil an seinen Platz, gibt es <b>+5</b> Punkte, und das Teil sitzt fest. Für jeden anderen Tausch gibt es <b>−10</b> Punkte.</li>
    <li>Nach 4×4 kannst du aufhören oder mit deinen Punkten weiterspielen: 6×6, 8×8, 10×10 und 12×12.</li>
    </ol>
    <p><b>Ideal</b> zeigt, wie viele Züge nach dem Mischen mindestens nötig sind. Ein <b>Fehler</b> ist ein Tausch, der kein Teil an seinen Platz bringt. Für ein Level ohne Fehler gibt es drei Sterne. Für zwei Sterne darfst du dir einen Fehler pro acht Teile erlauben.</p>
    <p>Im Modus <b>Entspannt</b> spielst du mit 6 bis etwa 200 Teilen, mit Tipps, ohne Punkte und ohne Uhr.</p>
    <p>Teile, die sich ähneln, zeigen eine Zahl. Gezählt wird Zeile für Zeile. <b>Vorlage</b> zeigt das ganze Bild und kostet nichts. Mit zwei Fingern kannst du zoomen.</p>
    <h3>Tasten</h3>
    <dl class="keys">
    <dt><kbd>Pfeiltasten</kbd></dt><dd>Auf dem Spielfeld bewegen</dd>
    <dt><kbd>Enter</kbd> <kbd>Leertaste</kbd></dt><dd>Ein Teil wählen</dd>
    <dt><kbd>Esc</kbd></dt><dd>Auswahl aufheben</dd>
    <dt><kbd>S</kbd></dt><dd>Mischen</dd>
    <dt><kbd>V</kbd></dt><dd>Vorlage</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>
swap-relaxed-guide-html =
    <ol>
    <li>Zum Tauschen wählst du erst ein Teil und dann ein anderes, oder du ziehst eins auf das andere.</li>
    <li>Liegt ein Teil an seinem Platz, sitzt es fest. Du darfst so oft probieren, wie du willst.</li>
    </ol>
    <p><b>Tipp</b> zeigt, wo ein Teil hingehört. Hast du eins gewählt, gilt der Tipp für dieses Teil. <b>Hilfsbild</b> legt das Bild blass unter die Teile, <b>Vorlage</b> zeigt es ganz. Bei sechs Teilen kommt nach einer Weile von selbst ein Tipp.</p>
    <h3>Tasten</h3>
    <dl class="keys">
    <dt><kbd>Pfeiltasten</kbd></dt><dd>Auf dem Spielfeld bewegen</dd>
    <dt><kbd>Enter</kbd> <kbd>Leertaste</kbd></dt><dd>Ein Teil wählen</dd>
    <dt><kbd>Esc</kbd></dt><dd>Auswahl aufheben</dd>
    <dt><kbd>H</kbd></dt><dd>Tipp</dd>
    <dt><kbd>G</kbd></dt><dd>Hilfsbild</dd>
    <dt><kbd>V</kbd></dt><dd>Vorlage</dd>
    <dt><kbd>Z</kbd></dt><dd>Zoom</dd>
    </dl>
