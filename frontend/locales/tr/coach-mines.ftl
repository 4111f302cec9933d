### What the coach says of Minesweeper. chord: toplu açma.

## What to work on

advice-mines-guesses = Tahmin etmeden önce güvenli bir kare ara: böyle bir kare bulunabilecekken { $guesses } kez tahmin ettin.
advice-mines-odds = Tahmin etmen gerekince en düşük riski ara: bir tahmininde daha güvenli bir seçenek vardı.
advice-mines-bad-luck = Bu şanssızlıktı, böyle devam et: hiçbir kare güvenli değildi ve bundan pek daha iyi bir tahmin yoktu.
advice-mines-finish = Bitir düğmesine basmadan önce bayraklarına bak: tam olarak mayınların üzerinde değillerdi.
advice-mines-pattern =
    Çalışman gereken konu: { $topic ->
        [one-number] mayınları tamamlanmış sayıları fark etmek
        [one-one] 1-1 kalıbı
        [one-two] 1-2 kalıbı
        [one-two-one] 1-2-1 kalıbı
        [one-two-two-one] 1-2-2-1 kalıbı
        [reduced] indirgenmiş kalıplar
        [mine-count] kalan mayınları saymak
       *[several-numbers] birkaç sayıyı birlikte okumak
    }. Sen { $seconds } saniye duraklarken böyle bir hamle vardı.
advice-mines-waste = Daha az tıkla: { $clicks } tıklamadan { $wasted } tanesi kullanılmayan bayraklara ya da boş bir alanla zaten açılacak sayılara gitti.

## Moments

moment-mines-known-mine =
    { $chord ->
        [yes] Bayrakların yanlış olduğundan bu toplu açma, mayınlı olduğu sayılardan belli bir kareyi açtı.
       *[no] Mayınlı olduğu sayılardan belli bir kareyi açtın.
    }
moment-mines-guess =
    Güvenli bir kare bilinirken { $chord ->
        [yes] tahminle koyduğun bir bayrakla toplu açma yaptın;
       *[no] tahmin ettin;
    } mayın riski { $risk } idi. { $lost ->
        [yes] Oyunu bu yüzden kaybettin.
       *[no] Şansın yaver gitti.
    }
moment-mines-forced-guess =
    Tahmin etmen gerekiyordu. Aldığın risk { $risk }, en düşük risk ise { $lowest } idi. { $lost ->
        [yes] Oyunu bu yüzden kaybettin.
       *[no] Mayın çıkmadı.
    }
moment-mines-stop =
    { $seconds } saniye durakladın, oysa { $topic ->
        [one-number] tek bir sayı yetiyordu
        [one-one] bir 1-1 kalıbı vardı
        [one-two] bir 1-2 kalıbı vardı
        [one-two-one] bir 1-2-1 kalıbı vardı
        [one-two-two-one] bir 1-2-2-1 kalıbı vardı
        [reduced] indirgenmiş bir kalıp vardı
        [mine-count] yolu mayın sayısı gösteriyordu
       *[several-numbers] yolu birkaç sayı birlikte gösteriyordu
    }.
moment-mines-finish = Bitir düğmesine erken bastın. Yanlış bayrak: { $wrong }. Bayraksız mayın: { $missed }.
moment-mines-wasted-click = Bu tıklama yalnızca boş bir alanla kendiliğinden açılacak sayıları açtı.
moment-mines-wasted-flag = Bu bayrağı hiçbir toplu açmada kullanmadın, yani koymana gerek yoktu.
moment-mines-your-move = Senin hamlen çift çerçeveli.
moment-mines-then-safe = Böylece yakındaki bir sayının mayınları tamamlanır ve öbür kareleri güvenli olur.

## Drills and lessons

drill-open-safe =
    { $circled ->
        [0] Kesin güvenli olan bir kareyi aç.
        [one] Kesin güvenli olan bir kareyi aç. Halkalı sayıdan yola çık.
       *[other] Kesin güvenli olan bir kareyi aç. Halkalı sayılardan yola çık.
    }
lesson-why-dotted = Noktalı mayın bellidir, çünkü yanındaki bir sayının onun için başka yeri yoktur.
lesson-text =
    { $topic ->
        [one-number] Bir sayı yalnızca gösterdiği kadar kapalı kareye komşuysa hepsinde mayın vardır. Mayınları tamamlanan sayının öbür kareleri güvenlidir.
        [one-one] Yan yana iki 1: ikincisi, ilkinin bütün kapalı karelerine komşuysa mayınları ortaktır. İkincinin öbür kareleri güvenlidir.
        [one-two] Duvar boyunca 1 ve 2: ortak karelere yalnızca bir mayın sığar. Yani 2’nin üçüncü karesi mayındır, yalnızca 1’e komşu kareler güvenlidir.
        [one-two-one] Duvar boyunca 1-2-1: mayınlar iki 1’in karşısındadır. 2’nin karşısındaki kare güvenlidir.
        [one-two-two-one] Duvar boyunca 1-2-2-1: mayınlar iki 2’nin karşısındadır. 1’lerin karşısındaki kareler güvenlidir.
        [reduced] Bilinen her mayını komşu sayılardan düş. Her sayısı bir bayrağa komşu olan 2-3-2, aslında gizli bir 1-2-1’dir.
       *[mine-count] Sona doğru mayın sayacına bak. Kalan mayınların hepsi sayıların çevresinde olmak zorundaysa öbür bütün kareler güvenlidir.
    }

## A review's figures, and trends

review-pace-mines = Açılan kareler.
review-time-went = Süre nereye gitti
review-pattern = Kalıp
review-time-each = Hamle başına
review-economy = Tıklamalar ve tahminler
review-clicks = Tıklama
review-wasted-clicks = Gereksiz tıklama
review-wasted-flags = Gereksiz bayrak
review-needless-guesses = Gereksiz tahmin
review-economy-hint = Açtığı kareler boş bir alanla zaten açılacak olan tıklama gereksizdir. Hiçbir toplu açmada kullanılmayan bayrak da gereksizdir. Toplu açma, bir sayıya dokunarak komşularını açmaktır.
trend-patterns = Kalıp başına süre
trend-patterns-hint = Bir hamlenin ortalama süresi. Şimdi sütunu son { $latest } oyunu, Önce sütunu ondan önceki { $earlier } oyunu kapsar.
trend-now = Şimdi
trend-before = Önce

## On the command line

hint-after-pattern =
    { $reduced ->
        [yes] Önce indirgenmiş { $name } kalıbıyla bir mayın bulunur.
       *[no] Önce { $name } kalıbıyla bir mayın bulunur.
    }
hint-nothing-safe = Hiçbir kare kesin güvenli değil.
