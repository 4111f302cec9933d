### What the coach says of Minesweeper. chord: toplu açma.

## What to work on

advice-mines-guesses = Tahmin etmeden önce güvenli bir kare ara: böyle bir kare bulunabilecekken { $guesses } kez tahmin ettin.
advice-mines-odds = Tahmin etmen gerekince en düşük riski ara: son tahmininde daha güvenli bir seçenek vardı.
advice-mines-bad-luck = Bu şanssızlıktı, böyle devam et: hiçbir kare güvenli değildi ve tahminin aşağı yukarı en iyisiydi.
advice-mines-finish = Bitir düğmesine basmadan önce bayraklarına bak: tam olarak mayınların üzerinde değillerdi.
advice-mines-pattern =
    { $topic ->
        [one-number] Mayınları tamamlanmış sayıları görmeye
        [one-one] 1-1 kalıbına
        [one-two] 1-2 kalıbına
        [one-two-one] 1-2-1 kalıbına
        [one-two-two-one] 1-2-2-1 kalıbına
        [reduced] İndirgenmiş kalıplara
        [mine-count] Kalan mayınları saymaya
       *[several-numbers] Birkaç sayıyı birlikte okumaya
    } çalış: böyle hamlelerden önceki { $stops } uzun duraklama { $seconds } sn sürdü.
advice-mines-waste = Daha az tıkla: { $clicks } tıklamadan { $wasted } tanesi kullanılmayan bayraklara ya da boş bir alanla zaten açılacak sayılara gitti.

## Moments

moment-mines-known-mine =
    { $chord ->
        [yes] Bayrakların yanlıştı, bu yüzden bu toplu açma, sayılara göre mayın olan bir kareyi açtı.
       *[no] Sayılara göre mayın olan bir kareyi açtın.
    }
moment-mines-guess =
    Güvenli bir kare bilinirken { $chord ->
        [yes] tahmini bir bayrakla toplu açma yaptın;
       *[no] tahmin ettin;
    } mayın riski { $risk } idi. { $lost ->
        [yes] Oyunu böyle kaybettin.
       *[no] Şansın yaver gitti.
    }
moment-mines-forced-guess =
    Tahmin etmen gerekiyordu. Aldığın risk { $risk }, en düşük risk ise { $lowest } idi. { $lost ->
        [yes] Oyunu böyle kaybettin.
       *[no] İyi gitti.
    }
moment-mines-stop =
    Sıradaki kareyi açman { $seconds } sn sürdü; { $topic ->
        [one-number] tek bir sayı yetiyordu
        [one-one] bir 1-1 kalıbı seni bekliyordu
        [one-two] bir 1-2 kalıbı seni bekliyordu
        [one-two-one] bir 1-2-1 kalıbı seni bekliyordu
        [one-two-two-one] bir 1-2-2-1 kalıbı seni bekliyordu
        [reduced] indirgenmiş bir kalıp seni bekliyordu
        [mine-count] yolu mayın sayısı gösteriyordu
       *[several-numbers] yolu birkaç sayı birlikte gösteriyordu
    }.
moment-mines-finish = Bitir düğmesine erken bastın. Yanlış bayrak: { $wrong }. Bayraksız mayın: { $missed }.
moment-mines-wasted-click = Bu tıklama yalnızca boş bir alanla kendiliğinden açılacak sayıları açtı.
moment-mines-wasted-flag = Hiçbir toplu açma bu bayrağı kullanmadı, yani bu tıklamaya gerek yoktu.
moment-mines-then-safe = Böylece yakındaki bir sayının mayınları tamamlanır ve öbür kareleri güvenli olur.

## Drills and lessons

drill-open-safe =
    { $circled ->
        [0] Kesin güvenli olan bir kareyi aç.
        [one] Kesin güvenli olan bir kareyi aç. Halkalı sayıdan yola çık.
       *[other] Kesin güvenli olan bir kareyi aç. Halkalı sayılardan yola çık.
    }
lesson-text =
    { $topic ->
        [one-number] Bir sayı yalnızca gösterdiği kadar kapalı kareye komşuysa hepsinde mayın vardır. Mayınları tamamlanan sayının öbür kareleri güvenlidir.
        [one-one] Yan yana iki 1: ikincisi, ilkinin bütün kapalı karelerine komşuysa mayınları ortaktır. İkincinin öbür kareleri güvenlidir.
        [one-two] Duvar boyunca 1 ve 2: ortak karelere yalnızca bir mayın sığar. Yani 2’nin üçüncü karesi mayındır, yalnızca 1’e komşu kareler güvenlidir.
        [one-two-one] Duvar boyunca 1-2-1: mayınlar iki 1’in karşısındadır. 2’nin karşısındaki kare güvenlidir.
        [one-two-two-one] Duvar boyunca 1-2-2-1: mayınlar iki 2’nin karşısındadır. 1’lerin karşısındaki kareler güvenlidir.
        [reduced] Bilinen her mayını komşu sayılardan düş. Her sayısının bir bayrağı olan 2-3-2, aslında gizli bir 1-2-1’dir.
       *[mine-count] Sona doğru mayın sayacına bak. Kalan mayınların hepsi sayılara gerekiyorsa öbür bütün kareler güvenlidir.
    }

## A review's figures, and trends

review-pace-mines = Açılan kareler.
review-time-went = Süre nereye gitti
review-pattern = Kalıp
review-time-each = Hamle başına
review-economy = Tıklamalar ve tahminler
review-clicks = Tıklama
review-wasted-clicks = Boşa tıklama
review-wasted-flags = Boşa bayrak
review-needless-guesses = Gereksiz tahmin
review-economy-hint = Açtığı kareler boş bir alanla zaten açılacaksa tıklama boşadır. Hiçbir toplu açmanın (sayıya basma) kullanmadığı bayrak boşadır.
trend-patterns = Her kalıp için süre
trend-patterns-hint = Bir hamlenin ortalama süresi. Sayılan oyunlar: şimdi { $latest }, önce { $earlier }.
trend-now = Şimdi
trend-before = Önce

## On the command line

hint-after-pattern =
    { $reduced ->
        [yes] Önce indirgenmiş bir { $name } kalıbı bir mayını gösterir.
       *[no] Önce bir { $name } kalıbı bir mayını gösterir.
    }
hint-nothing-safe = Hiçbir kare kesin güvenli değil.
