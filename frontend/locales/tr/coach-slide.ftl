### What the coach says of the sliding puzzle.

## Teach me

teach-tile = { $tile } numaralı taşı işaretli yerine getir.
teach-pair = { $low } ile { $high } birlikte yerleşecek.
teach-park =
    { $row ->
        [yes] Satırın son taşı tek başına giremez. Önce { $first } numarayı köşeye, { $second } numaranın yerine park et.
       *[no] Son iki satır sütun sütun çözülür. Önce { $first } numarayı { $second } numaranın yerine park et.
    }
teach-line-up =
    { $row ->
        [yes] { $first } köşede kalsın; { $second } numarayı onun altına getir.
       *[no] { $first } orada kalsın; { $second } numarayı onun sağına getir.
    }
teach-free =
    { $row ->
        [yes] { $first } park edilince { $second } sıkışır. İkisini de döndür: { $first } köşeye, { $second } onun altına gelsin.
       *[no] { $first } park edilince { $second } sıkışır. İkisini de döndür: { $first } üste, { $second } onun sağına gelsin.
    }
teach-turn-in =
    { $row ->
        [yes] Şimdi içeri dönüyorlar: { $first } sola, boşluğa kayar; { $second } ardından yukarı çıkar.
       *[no] Şimdi içeri dönüyorlar: { $first } aşağı, boşluğa kayar; { $second } ardından sola gelir.
    }
teach-corner = Son üç taşı yerlerine gelene kadar döndür.

## What to work on

advice-slide-detours =
    { $topic ->
        [one-tile] Taşları tek tek yerine getirmeye
        [row-end] Satır sonlarına
       *[last-rows] Son iki satıra
    } çalış: orada koçtan { $moves } hamle fazla yaptın.
advice-slide-stops = Sıradaki taşı kaydırırken ara: uzun duraklamaların toplam { $seconds } sn sürdü.
advice-slide-speed = Artık yalnızca hıza çalış: sen { $moves } hamle yaptın, koç ise satır satır { $coach } hamle yapıyor.

## Moments and drills

moment-slide-detour =
    { $tiles ->
        [1] { $low } numaralı taşı
        [2] { $low } ve { $high } numaralı taşları
       *[other] Son üç taşı
    } { $moves } hamlede yerine getirdin. { $best } hamle yetiyordu.
moment-slide-way =
    İşaretli { $tiles ->
        [one] taşı
       *[other] taşları
    } { $moves } hamlede yerine getirmek için önce { $tile } numarayı kaydır.
drill-bring-home =
    İşaretli { $tiles ->
        [one] taşı
       *[other] taşları
    } en çok { $moves } hamlede yerine getir. Biten taşlar yerinde kalsın.
drill-moves-so-far = Şimdiye kadarki hamle: { $moves }.

## A review's table

review-pace-slide = Satır satır yerine oturan taşlar.
review-slide-rows = Satır satır
review-slide-stage = Satır
review-slide-row =
    { $last ->
        [yes] { $row } ve { $next }
       *[no] { $row }
    }
review-slide-best = En kısa yol
review-slide-best-time = En iyi süren
review-slide-hint = En kısa yol, satıra başladığın yerden koçun bulduğu en kısa yoldur. En iyi süren, bu boyuttaki son oyunlarından alınır.

## Speed mode

speed-shuffle = Karıştır
speed-rate = Taş/sn
speed-ready = Süre ilk hamlenle başlar.
speed-solved = Süren: { $time }. Sıradaki için Karıştır düğmesine ya da boşluk tuşuna bas.
speed-last = Son
speed-average-of-5 = Son 5 ort.
speed-average-of-12 = Son 12 ort.
speed-hover = Tıklamadan kaydır
speed-hover-hint = Fare üzerine gelince taş kayar.
speed-about = Ortalamaya en iyi ve en kötü süre katılmaz. Bu süreler bu cihazda kalır ve hiçbir tabloya girmez.
