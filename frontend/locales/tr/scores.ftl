scores-variant = Tablo
scores-period = Dönem
scores-previous = Önceki
scores-next = Sonraki
scores-verified = Sunucu, tabloya eklemeden önce her oyunu baştan oynatıp kontrol eder. Bir oyunu izlemek için oyuncunun adını seç.
scores-file = En yüksek skor dosyası
scores-statistics = İstatistiklerin
scores-first-page = İlk sayfa

statistics-kind = Tahta türü
statistics-given-up = Bırakılan
statistics-given-up-note = Bu cihazda yarıda bıraktığın oyunlar ayrı sayılır, diğer istatistiklere katılmaz.
statistics-progress = Gelişim grafiği
statistics-best = En iyi 10 oyun
statistics-latest = Son oyunlar
statistics-empty = Burası henüz boş. Bu modda bir oyun bitir.
statistics-delete = Bu istatistikleri sil
statistics-delete-ask = Bu oyunun istatistikleri silinsin mi?
statistics-delete-detail = Oyunun tüm modlarındaki sonuçların bu sayfadan silinir. Herkese açık skorlarına ve günlük serine dokunulmaz.

results-more = Daha fazla göster
results-unranked = sıralama dışı
results-waiting = gönderilmeyi bekliyor

table-rank = #
table-you = sen
table-empty = Burada henüz skor yok. Birincilik seni bekliyor.

table-all = Tüm skorlar

table-line-best = Rekor: { $score }
table-line-own = Sıralaman: { $rank }/{ $persons }
table-line-empty = Henüz skor yok
scores-by-level = Her seviyenin süresi ayrı tutulur ve her hata süreye { $seconds } saniye ekler.

## Periods and pages

scores-today = Bugün
scores-this-week = Bu hafta
scores-all-time = Tümü
scores-past-the-end = Bu tabloda { $page }. sayfa yok.
scores-waiting = Gönderilmeyi bekliyor: { $result }
table-in-time = süre: { $time }

## Under the chart. $games is 2 or more.

