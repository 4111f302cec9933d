### The sliding puzzle.

slide-title = Schiebepuzzle
slide-short-title = Schieben
slide-tagline = Schieb alle Teile an ihren Platz, mit möglichst wenigen Zügen.
slide-daily-lead = Dieses Bild als Puzzle mit 15 Teilen und einer Lücke. Wer die wenigsten Züge braucht, gewinnt. Bei Gleichstand entscheidet die Zeit. Nutzt du einen Tipp oder nimmst du einen Zug zurück, bleibt das Spiel ungewertet.
slide-lead = Wähle ein Bild, schau es dir gut an und schieb es wieder zusammen.
slide-difficulty = Schwierigkeit
slide-board = Schiebepuzzle. Die Pfeiltasten schieben ein Teil in die Lücke, B liest das Spielfeld vor.
slide-look = Schau genau hin …
slide-begin = Tippe auf ein Teil in der Zeile oder Spalte der Lücke, wische oder nimm die Pfeiltasten.
slide-stuck = Schieben kannst du nur Teile in der Zeile oder Spalte der Lücke.
slide-whole = Das Bild ist wieder ganz.
slide-undo = Zurück
slide-redo = Vor
slide-show = Lösung
slide-teach = Erklären
slide-speed = Tempomodus
slide-stop = Stopp
slide-thinking = Lösung wird gesucht …
slide-no-solution = Die Lösungshilfe hat nicht geantwortet. Lade die Seite neu und versuch es noch einmal.
slide-options = Optionen
slide-options-title = Optionen
slide-restart = Neustart
slide-reshuffles = Wählst du „Neustart“ oder eine Schwierigkeit, wird neu gemischt.
slide-restart-ask = Neu mischen?
slide-restart-daily = Das Tagesrätsel wird nur einmal gemischt, für alle gleich. Dein Versuch bleibt gespeichert, du kannst ihn später beenden.
slide-restart-yes = Neu mischen
slide-numbers = Zahlen auf den Teilen
slide-numbers-hint = Teile, die sich ähneln, zeigen ihre Zahl immer.
slide-other-picture = Bilder
slide-won = Puzzle gelöst!
slide-no-comparison = Die Lösungshilfe ist nicht erreichbar, darum gibt es keinen Vergleich.
slide-solved = Gelöst
slide-fewest-moves = Wenigste Züge
slide-average-moves = Züge im Schnitt
slide-best-time = Bestzeit
slide-average-time = Zeit im Schnitt

## Sizes and tables

slide-easy = Leicht 3×3
slide-medium = Mittel 4×4
slide-hard = Schwer 5×5
slide-fastest = Bestzeit

## How a game stands

slide-in-place = { $placed } von { $tiles } richtig
slide-progress =
    { $moves ->
        [one] { $moves } Zug, { $placed } von { $tiles } richtig
       *[other] { $moves } Züge, { $placed } von { $tiles } richtig
    }
slide-summary =
    { $moves ->
        [one] { $moves } Zug in { $time }
       *[other] { $moves } Züge in { $time }
    }
slide-restart-detail =
    { $moves ->
        [one] Damit gibst du dieses Spiel nach einem Zug auf.
       *[other] Damit gibst du dieses Spiel nach { $moves } Zügen auf.
    }

## Hints, and the comparison after a win. A sentence on the solution's length goes with each.

slide-hint-move =
    { $direction ->
        [up] Schieb Teil { $tile } nach oben.
        [down] Schieb Teil { $tile } nach unten.
        [left] Schieb Teil { $tile } nach links.
       *[right] Schieb Teil { $tile } nach rechts.
    }
slide-showing =
    { $shortest ->
        [yes] Du siehst die kürzeste Lösung.
       *[no] Du siehst die beste gefundene Lösung.
    }
slide-shortest-takes =
    { $moves ->
        [one] Die kürzeste Lösung braucht { $moves } Zug.
       *[other] Die kürzeste Lösung braucht { $moves } Züge.
    }
slide-best-found-takes =
    { $moves ->
        [one] Die beste gefundene Lösung braucht { $moves } Zug.
       *[other] Die beste gefundene Lösung braucht { $moves } Züge.
    }
slide-solver-takes =
    { $moves ->
        [one] Die Lösungshilfe braucht { $moves } Zug.
       *[other] Die Lösungshilfe braucht { $moves } Züge.
    }
slide-perfect = Perfekt: Kürzer geht es nicht.
slide-matched = Du hast genauso viele gebraucht.
slide-took-more = Du hast { $moves } mehr gebraucht.
slide-took-fewer = Du hast sogar { $moves } weniger gebraucht!
slide-took-with-help = Mit Hilfe hast du { $moves } gebraucht.

## Spoken by screen readers. $position and $gap are "Row 2, column 3".

slide-tile =
    { $placed ->
        [yes] { $position }: Teil { $tile }, liegt richtig
       *[no] { $position }: Teil { $tile }
    }
slide-slid =
    { $direction ->
        [up] { $tile } nach oben. Lücke: { $gap }.
        [down] { $tile } nach unten. Lücke: { $gap }.
        [left] { $tile } nach links. Lücke: { $gap }.
       *[right] { $tile } nach rechts. Lücke: { $gap }.
    }
slide-row = Zeile { $row }: { $tiles }.
slide-gap = Lücke

## Longer texts, in HTML. Keep the tags, and the letters of keys.

slide-guide-html =
    <ol>
    <li>Schau dir das Bild gut an. Nach dem Countdown werden die Teile gemischt, und eins wird herausgenommen.</li>
    <li>Zum Schieben tippst du auf ein Teil in der Zeile oder Spalte der Lücke, oder du wischst. Jedes Teil, das sich bewegt, zählt als ein Zug.</li>
    <li>Löse zuerst die oberste Zeile, dann die nächste. Die letzten beiden löst du zusammen, Spalte für Spalte von links.</li>
    </ol>
    <p><b>Vorlage</b> und die Zahlen kosten nichts. <b>Erklären</b> führt dich Ziel für Ziel durch die Zeilen. <b>Tipp</b> markiert das nächste Teil eines kurzen Wegs, und <b>Lösung</b> spielt ihn vor, bis du stoppst. Nutzt du eins der drei oder <b>Zurück</b>, kommt das Spiel nicht in die Rangliste.</p>
    <h3>Tasten</h3>
    <dl class="keys">
    <dt><kbd>Pfeiltasten</kbd></dt><dd>Ein Teil in diese Richtung schieben</dd>
    <dt><kbd>Umschalt</kbd></dt><dd>Mit Pfeiltaste: die ganze Reihe</dd>
    <dt><kbd>Z</kbd> <kbd>Y</kbd></dt><dd>Zurück, Vor</dd>
    <dt><kbd>T</kbd> <kbd>H</kbd> <kbd>S</kbd></dt><dd>Erklären, Tipp, Lösung</dd>
    <dt><kbd>Esc</kbd></dt><dd>Die Hilfe stoppen</dd>
    <dt><kbd>V</kbd> <kbd>N</kbd></dt><dd>Vorlage, Zahlen</dd>
    <dt><kbd>O</kbd></dt><dd>Optionen: Neustart und Schwierigkeit</dd>
    <dt><kbd>B</kbd></dt><dd>Spielfeld vom Screenreader vorlesen lassen</dd>
    <dt><kbd>P</kbd></dt><dd>Pause</dd>
    </dl>
