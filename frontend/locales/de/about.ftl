### The about page.

about-lead = Puzzlebox ist freie Software unter der MIT-Lizenz. Wer mag, kann sie selbst betreiben.
about-privacy = Unser Versprechen zum Datenschutz
about-credits = Dank und Lizenzen
about-pictures = Bilder der Galerie
about-cropped = Alle sind quadratisch zugeschnitten und in der Größe angepasst.
about-word-notices = Lizenzen der englischen Wörter
about-font-licence = Lizenz der Schrift
about-public-domain = Gemeinfrei

## Longer texts, in HTML. Keep the tags, and the letters of keys.

about-privacy-html =
    <ul>
    <li><b>Kein Konto, kein Tracking, keine Werbung.</b> Die App verbindet sich nur mit ihrem eigenen Server und verlangt keine Berechtigungen.</li>
    <li><b>Ein einziges Cookie.</b> Es enthält einen zufälligen Schlüssel, an dem der Server deine Spiele erkennt. Es wird gesetzt, wenn du zum ersten Mal spielst.</li>
    <li><b>Deine Fotos gehören dir.</b> Nur du und der Betreiber dieses Servers sehen sie, solange du sie nicht als Puzzle oder mit einer Herausforderung verschickst oder für einen Raum auswählst. Orts- und Kameradaten werden entfernt.</li>
    <li><b>Das ist öffentlich:</b> Name und Ort, wenn du sie angibst, dazu deine gewerteten Ergebnisse und ihre Aufzeichnungen.</li>
    <li><b>Gruppen und Räume sind privat.</b> Hinein kommt nur, wer den Link oder den Code hat. Dort sieht man deinen Namen und deine Ergebnisse. Auch wer dir ein Fotopuzzle schickt, sieht deinen Namen und wie du es gelöst hast.</li>
    <li><b>Du kannst jederzeit gehen.</b> In deinem <a href="/profile">Profil</a> kannst du alles herunterladen oder löschen. Der Server behält nur einen Hashwert deiner zufälligen Kennung und deines Schlüssels, damit auch deine anderen Browser ihre Kopien löschen.</li>
    </ul>
    <p>Der Server prüft jedes Spiel Zug für Zug, bevor er das Ergebnis einträgt. Das beweist, dass die Regeln eingehalten wurden, aber nicht, dass ein Mensch gespielt hat.</p>

about-credits-html =
    <ul>
    <li>Vorbild für die Modi und die Statistik von Minesweeper ist <a href="https://github.com/SecUSo/privacy-friendly-minesweeper" rel="noreferrer">Privacy Friendly Minesweeper</a> der Forschungsgruppe SECUSO (<a href="https://secuso.org" rel="noreferrer">secuso.org</a>).</li>
    <li>Die englische Wortliste beruht auf SCOWL von Kevin Atkinson und vielen Mitwirkenden. Die meisten Worterklärungen stammen aus WordNet, © Princeton University, die übrigen wurden für Puzzlebox geschrieben. Die Worthäufigkeiten stammen aus <a href="https://github.com/rspeer/wordfreq" rel="noreferrer">wordfreq</a> von Robyn Speer, unter <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a>.</li>
    <li>Die Schrift ist Nunito von den Nunito Project Authors, unter der SIL Open Font License 1.1.</li>
    <li>Das Bild „Pinsel“ steht unter <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">CC BY 4.0</a>.</li>
    <li>Der JPEG-Encoder des Servers beruht zum Teil auf der Arbeit der Independent JPEG Group.</li>
    <li>Zeichnungen, Töne und Musik sind eigens für Puzzlebox entstanden.</li>
    </ul>
