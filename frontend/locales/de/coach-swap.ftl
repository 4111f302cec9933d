### What the coach says of the swap puzzle.

advice-swap-mistakes = Prüf vor dem Tausch die Ränder des Teils: Bei { $mistakes } von { $swaps } Zügen kam kein Teil an seinen Platz.
advice-swap-searches = Ist ein Teil schwer zu finden, füll erst einen leichteren Platz: Langes Suchen hat dich insgesamt { $seconds } s gekostet.
moment-swap-mistake = Du hast ein falsches Teil in Zeile { $row }, Spalte { $column } gelegt.
moment-swap-search = Du hast { $seconds } s nach dem Teil für Zeile { $row }, Spalte { $column } gesucht.
moment-swap-way = Das Teil, das dorthin gehört, liegt in Zeile { $row }, Spalte { $column }.
drill-fill = Finde das Teil, das an den markierten Platz gehört, und tausch es dorthin.

## A review's pictures

review-pace-swap = Teile am Platz.
review-swap-board = Das { $size }-Spielfeld
review-swap-times = Wo die Zeit blieb: Je heller ein Platz, desto länger hast du für ihn gebraucht.
review-swap-slowest = Hier hast du am längsten gebraucht:
review-swap-no-mistakes = Keine.
review-swap-put = Gelegt
review-swap-belongs = Richtig
