### What the coach says of the sliding puzzle.

## Teach me

teach-tile = { $tile } numaralı taşı işaretli yerine getir.
teach-pair = { $low } ile { $high } birlikte yerleşecek.
teach-park =
    { $row ->
        [yes] Satırın son taşı tek başına giremez. Önce { $first } numarayı, { $second } numaraya ait köşeye park et.
       *[no] Son iki satır sütun sütun çözülür. Önce { $first } numarayı, { $second } numaraya ait yere park et.
    }
teach-line-up =
    { $row ->
        [yes] { $first } köşede kalsın; { $second } numarayı onun altına getir.
       *[no] { $first } orada kalsın; { $second } numarayı onun sağına getir.
    }
teach-free =
    { $row ->
        [yes] { $first } park edilirse { $second } sıkışır. İkisini de dolaştır: { $first } köşeye, { $second } onun altına gelsin.
       *[no] { $first } park edilirse { $second } sıkışır. İkisini de dolaştır: { $first } üste, { $second } onun sağına gelsin.
    }
teach-turn-in =
    { $row ->
        [yes] Şimdi boşluğu { $first } numaralı taşın soluna getir. Sonra { $first } sola kayar, { $second } ardından yukarı çıkar.
       *[no] Şimdi boşluğu { $first } numaralı taşın altına getir. Sonra { $first } aşağı kayar, { $second } ardından sola gelir.
    }
teach-corner = Son üç taşı, yerlerine oturana kadar daire çizerek kaydır.

## What to work on

advice-slide-detours =
    Çalışman gereken konu: { $topic ->
        [one-tile] taşları tek tek yerleştirmek
        [row-end] satır sonları
       *[last-rows] son iki satır
    }. Burada koçtan { $moves } hamle fazla yaptın.
advice-slide-stops = Bir taşı kaydırırken gözün sıradakinde olsun: uzun duraklamaların toplam { $seconds } saniye sürdü.
advice-slide-alone = Bu oyunda yardım aldın; sıradakini kendi başına dene.
advice-slide-speed = Artık yalnızca hızına odaklan: sen { $moves } hamle yaptın, koç ise satır satır { $coach } hamle yapıyor.

## Moments and drills

moment-slide-detour =
    { $tiles ->
        [1] { $low } numaralı taşı
        [2] { $low } ve { $high } numaralı taşları
       *[other] Son üç taşı
    } { $moves } hamlede yerleştirdin. { $best } hamle yeterdi.
moment-slide-way =
    İşaretli { $tiles ->
        [one] taşı
       *[other] taşları
    } { $moves } hamlede yerleştirmek için önce { $tile } numarayı kaydır.
drill-bring-home =
    İşaretli { $tiles ->
        [one] taşı
       *[other] taşları
    } en çok { $moves } hamlede yerleştir. Yerleşmiş taşları bozma.
drill-moves-so-far = Şu ana kadar { $moves } hamle yaptın.

## A review's table

review-pace-slide = Satır satır yerine oturan taşlar.
review-slide-rows = Satır satır
review-slide-stage = Satır
review-slide-row =
    { $last ->
        [yes] { $row } ve { $next }
       *[no] { $row }
    }
review-slide-best = Koç
review-slide-best-time = En iyi süren
review-slide-hint = Koç sütununda, satıra başladığın yerden koçun bulduğu en az hamle yazar. En iyi süren, bu boyuttaki son oyunlarından alınır.

## Speed mode

speed-shuffle = Karıştır
speed-rate = Taş/sn.
speed-ready = Süre ilk hamlenle başlar.
speed-point = Fareyi önce boşluğa, sonra kayacak taşlara götür.
speed-solved = Çözdün, süre { $time }. Yenisi için Karıştır düğmesine ya da Boşluk tuşuna bas.
speed-last = Sonuncu
speed-average-of-5 = Son 5 ort.
speed-average-of-12 = Son 12 ort.
speed-hover = Tıklamadan kaydır
speed-hover-hint = Fare üzerine gelince taş kayar.
speed-about = Ortalamaya en iyi ve en kötü süre katılmaz. Bu süreler bu cihazda kalır ve hiçbir tabloya girmez.
