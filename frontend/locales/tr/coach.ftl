### The coach's pages, and what it says in any game.
### coach: koç; review: analiz; practice: antrenman; drill: alıştırma; lesson: ders; pattern: kalıp.

advice-keep-going = Hiçbir şey sana pahalıya gelmedi; aynı temiz oyunu biraz daha hızlı oynamaya çalış.
moment-stop = { $seconds } sn durakladın.
topic-title =
    { $topic ->
        [find-piece] Parça bulma
        [one-tile] Tek taşlar
        [row-end] Satır sonu
        [last-rows] Son iki satır
        [one-number] Tek sayı
        [one-one] 1-1 kalıbı
        [one-two] 1-2 kalıbı
        [one-two-one] 1-2-1 kalıbı
        [one-two-two-one] 1-2-2-1 kalıbı
        [reduced] İndirgenmiş kalıplar
        [mine-count] Mayın sayımı
        [several-numbers] Birkaç sayı
        [longer-word] Daha uzun kelimeler
       *[better-word] Daha iyi harfler
    }
coach-seconds = { $seconds } sn
coach-not-loaded = Koç yüklenemedi. Bağlantını kontrol edip bir daha dene.

## A review

review-pace = Tempo
review-pace-caption = Oyun { $time } sürdü. Çizginin düz olduğu yerde yavaştın; sayılar aşağıdaki anları gösterir.
review-no-pace = Bu oyun, temposu çizilemeyecek kadar kısaydı.
review-moments = En pahalı anlar
review-no-moments = Koç düzeltilecek bir şey bulamadı.
review-at = Süre: { $time }
review-moment = An { $number } / { $moments }
review-back = Analize dön
review-try = Buradan dene
review-next = Sonraki

## Practice

practice-drills = Alıştırmalar
practice-start = Antrenmana başla
practice-no-mistakes = Bir turda beş kısa alıştırma var. Oynadıkça kendi hatalarından seçilirler. O zamana kadar tahtalar yenidir.
practice-lead = Son hataların, onlara benzeyen yeni tahtalarla sırayla gelir. Yapamadığın geri döner. Üç ayrı günde başardığın öğrenilmiş sayılır.
practice-due = Sırada
practice-resting = Daha sonra
practice-mastered = Öğrenilen
drill-number = Alıştırma { $number } / { $drills }
drill-own = Kendi oyunlarından
drill-fresh = Yeni bir tahta
drill-show = Yanıt
drill-next = Sonraki
drill-passed = Aferin!
drill-missed = Bu kez olmadı.
round-done = { $drills } alıştırmadan { $passed } tanesini geçtin
round-all-passed = Tertemiz bir tur.
round-some-missed = Yapamadıkların geri dönecek.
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
trend-legend = Grafikte yukarısı daha iyidir; baklava işareti kişisel rekoru gösterir. Tekrarlar ve yardım alınan oyunlar sayılmaz.
trend-tile-rate = Saniyede taş
trend-word-share = En iyi kelimelere oran
trend-points-per-word = Kelime başına puan
trend-accuracy = Doğru takaslar
trend-piece-time = Parça başına süre
trend-best = En iyi: { $value }
trend-too-few = Altı oyundan sonra burada gelişip gelişmediğin yazar.
trend-better = Gelişiyorsun.
trend-steady = Belirgin bir değişim yok.
trend-worse = Son zamanlarda geriledin.
trend-means = Son { $games } oyununun ortalaması { $latest }, önceki { $games } oyununki { $earlier }.
trend-caption = { $games } oyun, en eskisi başta.
trend-rate-caption = Her oyundan sonra, en çok { $span } oyun üzerinden.
