### The coach's pages, and what it says in any game.
### coach: koç; review: analiz; practice: antrenman; drill: alıştırma; lesson: ders; pattern: kalıp.
### Seconds are "saniye" in a sentence, and "sn." in a figure.

advice-keep-going = Bu oyunda pek bir kaybın olmadı; yine böyle temiz ama biraz daha hızlı oynamaya çalış.
moment-stop = { $seconds } saniye durakladın.
topic-title =
    { $topic ->
        [find-piece] Parça bulma
        [one-tile] Tek taş yerleştirme
        [row-end] Satır sonu
        [last-rows] Son iki satır
        [one-number] Tek bir sayı
        [one-one] 1-1 kalıbı
        [one-two] 1-2 kalıbı
        [one-two-one] 1-2-1 kalıbı
        [one-two-two-one] 1-2-2-1 kalıbı
        [reduced] İndirgenmiş kalıplar
        [mine-count] Mayın sayımı
        [several-numbers] Birkaç sayı birlikte
        [longer-word] Daha uzun kelimeler
       *[better-word] Daha iyi harfler
    }
coach-seconds = { $seconds } sn.
coach-not-loaded = Koç yüklenemedi. Bağlantını kontrol edip bir daha dene.

## A review

review-pace = Tempo
review-pace-caption = Oyun { $time } sürdü. Çizginin yatay gittiği yerlerde yavaştın; sayılar aşağıdaki anları gösterir.
review-no-pace = Bu oyun, temposu çizilemeyecek kadar kısaydı.
review-moments = En çok kaybettiren anlar
review-no-moments = Sana çok şey kaybettiren tek bir an olmadı.
review-at = { $time } anında
review-moment = An { $number } / { $moments }
review-back = Analize dön
review-try = Buradan dene
review-next = Sonraki

## Practice

practice-drills = Alıştırmalar
practice-start = Antrenmana başla
practice-no-mistakes = Bir turda beş kısa alıştırma var. Oyun oynadıktan sonra bunlar kendi hatalarından seçilir. O zamana kadar yeni tahtalar gelir.
practice-lead = Son hataların ve onlara benzeyen yeni tahtalar dönüşümlü gelir. Yapamadıkların yeniden karşına çıkar. Üç ayrı günde başardıkların öğrenilmiş sayılır.
practice-due = Sırası gelen
practice-resting = Daha sonra
practice-mastered = Öğrenilen
drill-number = Alıştırma { $number } / { $drills }
drill-own = Kendi oyunlarından
drill-fresh = Yeni bir tahta
drill-show = Yanıt
drill-next = Sonraki
drill-passed = Tebrikler!
drill-missed-piece = Bu kez olmadı: bu takas hiçbir parçayı yerine koymadı.
drill-missed-moves = Bu kez olmadı: hamleler bitti.
drill-missed-cell = Bu kez olmadı: açtığın kare kesin güvenli değildi.
drill-missed-points = Bu kez olmadı: kelimenin puanı yetmiyor.
drill-again = Yapamadığın bir tahta
round-done = { $drills } alıştırmadan { $passed } tanesini başardın
round-all-passed = Tertemiz bir tur.
round-some-missed = Yapamadıkların yeniden karşına çıkacak.
round-again = Bir tur daha
round-leave = Antrenmana dön
lessons-lead = Kalıpları tek tek öğren. Her derste üç küçük tahta var.
lesson-learnt = Bitti
lesson-board = Tahta { $number } / { $boards }
lesson-done = Ders bitti.
lesson-last-done = Bu son dersti. Sonraki oyununda bu kalıpları ara.
lesson-next = Sonraki ders

## Trends, on the statistics page

trend-none = Yardım almadan iki sonuç elde edince gelişimin burada çizilir.
trend-legend = Grafikte yukarısı daha iyidir; baklava işareti kişisel rekoru gösterir. Yeniden denemeler ve yardım alınan oyunlar sayılmaz.
trend-tile-rate = Saniye başına taş
trend-word-share = En iyi kelimelere göre puanın
trend-points-per-word = Kelime başına puan
trend-accuracy = Doğru takaslar
trend-piece-time = Parça başına süre
trend-best = En iyi: { $value }
trend-too-few = Gelişip gelişmediğini altıncı oyundan itibaren burada görürsün.
trend-better = Gelişiyorsun.
trend-steady = Belirgin bir değişim yok.
trend-worse = Son oyunların öncekiler kadar iyi gitmedi.
trend-means =
    { $wins ->
        [yes] Kazandığın son
       *[no] Son
    } { $games } oyunda ortalaman { $latest }, önceki { $games } oyunda ise { $earlier } idi.
trend-caption = Eskiden yeniye { $games } oyun.
trend-rate-caption = Her oyundan sonraki oran, en çok { $span } oyun üzerinden hesaplanır.
