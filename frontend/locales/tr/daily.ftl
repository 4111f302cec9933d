daily-title = Günün bulmacaları
daily-boards = Günlük bulmacalar
daily-board = Günün bulmacası
daily-calendar = Takvim
daily-week = Haftalık özetin
daily-streak =
    { $days ->
        [0] Henüz seri yok
       *[other] { $days } günlük seri
    }
daily-next = Yeni bulmacalar { $hours } sa. { $minutes } dk. sonra

## How far a board has come

daily-play = Hemen oyna
daily-not-played = Henüz oynamadın
daily-missed = Oynamadın
daily-begun = Yarım kaldı: devam et
daily-given-up = Bıraktın: sıralama dışı oyna

## Before a board

daily-first-counts = Bugünün bulmacası herkes için aynı ve ilk denemen sayılır. Başla düğmesine basmadan hakkını kullanmış olmazsın.
daily-waits = Bu bulmacaya başlamıştın. Kaldığın yerden devam edebilirsin.
daily-spent = İlk denemeni yarıda bıraktın. Bulmacayı yine de sıralama dışı oynayabilirsin.
daily-play-unranked = Sıralama dışı oyna
daily-of = { $date } bulmacası
daily-only-first = Günün bulmacası yalnızca kendi gününde ve ilk denemede sayılır.

## After a board

daily-table = Bugünün tablosu
daily-standing =
    { $persons ->
        [1] Günün tablosunda { $rank }. sıradasın, şimdilik rakibin yok
       *[other] Günün tablosunda { $persons } kişi arasında { $rank }. sıradasın
    }
daily-turnout =
    { $persons ->
        [0] Günün tablosunda henüz kimse yok
       *[other] Günün tablosunda { $persons } oyuncu var
    }
daily-onward = Sıradaki: { $game }
daily-see-day = Günün özetine bak

## The calendar

daily-current-streak = Güncel seri
daily-longest-streak = En uzun seri
daily-earlier-month = Önceki ay
daily-later-month = Sonraki ay
daily-tables = Günün tabloları
daily-cell =
    { $boards ->
        [0] { $date }: tamamlanan bulmaca yok
       *[other] { $date }: { $games } tamamlandı
    }

## Sharing

share-result = Sonucu paylaş
share-copy-result = Sonucu kopyala
share-day = Günü paylaş
share-daily = Puzzlebox günün bulmacası, { $date }
share-board = { $game }: { $result }
share-legend = Çubuklar oyunun akışını gösterir: hızlı ilerlediğin yerlerde yükselir. Her çarpı bir hatadır.
