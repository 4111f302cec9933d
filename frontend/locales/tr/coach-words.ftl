### What the coach says of the word game.

## What to work on

advice-words-begin = Kısa bir kelimeyle başla: birkaç harf bile puan getirir.
advice-words-more = Kısa da olsa daha çok kelime bul: bu kez yalnızca { $words } kelime buldun.
advice-words-longer = Her kelimeye bir harf daha eklemeyi dene: { $words } kelimeden { $short } tanesinde bu işe yarardı.
advice-words-dearer = En yüksek puanlı taşlardan yola çık: { $words } hamleden { $turns } tanesinde, seninkinden pek uzun olmayan bir kelime daha çok puan getiriyordu.

## The score beside the best

words-rank-title =
    { $rank ->
        [0] Kelime çırağı
        [1] Kelime avcısı
        [2] Kelime kalfası
        [3] Kelime uzmanı
       *[other] Kelime ustası
    }
words-share =
    { $turns ->
        [one] Sen { $points } puan aldın, en iyi yaygın kelime { $par } puan getiriyor. Oran: { $share }.
       *[other] Sen { $points } puan aldın, en iyi yaygın kelimeler aynı sayıda hamlede { $par } puan getiriyor. Oran: { $share }.
    }
words-tip-longer = Bulduğun { $word } kelimesinden bir harf uzun, { $gain } puan fazla getiriyor.
words-tip-short = Yalnızca { $letters } harfle { $points } puan.

## Moments and drills

moment-words-better = { $word } kelimesiyle { $scored } puan aldın. Aynı tahtada { $points } puanlık { $better } vardı.
moment-words-missed = Hiç kelime göndermedin. Tahtada { $points } puanlık { $better } vardı.
moment-words-way = İşaretli taşlarla { $word } yazılır: { $points } puan.
drill-score = En az { $points } puan getiren bir kelime bul.

## A review

review-pace-words = Puanlar.
review-words-worth-knowing = Öğrenmeye değer kelimeler
review-words-look-up = Bunları kaçırdın. Anlamına bakmak için bir kelime seç.
