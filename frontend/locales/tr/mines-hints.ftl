## The name of what follows

hint-pattern =
    { $reduced ->
        [yes] İndirgenmiş { $name } kalıbı.
       *[no] { $name } kalıbı.
    }
hint-mine-count = Mayın sayımı.

## From one number

hint-full =
    Halkalı { $circled } yalnızca { $red } kapalı kareye komşu, yani { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.
hint-full-with-flags =
    Halkalı { $circled } yalnızca { $red } kapalı ya da bayraklı kareye komşu, yani { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.
hint-zero =
    Halkalı 0 hiçbir mayına komşu değil, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-satisfied =
    Halkalı { $circled } zaten bilinen { $dotted } mayına (noktalı) komşu, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.

## From two numbers. First comes what one or both need, and then what follows from it.

hint-circled-needs = Halkalı { $circled } için { $circled } mayın gerek.
hint-circled-needs-more = Halkalı { $circled }, bilinen { $dotted } mayına (noktalı) komşu; ona { $more } mayın daha gerek.
hint-boxed-needs = Çerçeveli { $boxed } için { $boxed } mayın gerek.
hint-boxed-needs-more = Çerçeveli { $boxed }, bilinen { $dotted } mayına (noktalı) komşu; ona { $more } mayın daha gerek.
hint-circled-fills-boxed =
    Halkalı { $circled } için yalnızca ortak karelerde yer var. O mayınlarla çerçeveli { $boxed } tamamlanır, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-only-some-shared =
    Bunlardan yalnızca { $shared } tanesi halkalı { $circled } ile komşu olabilir, yani { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.
hint-rest-fills-circled =
    { $rest ->
        [one] Kalan mayınla
       *[other] Kalan { $rest } mayınla
    } halkalı { $circled } tamamlanır, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.

## From a line of circled numbers

hint-line-needs =
    Halkalı sayılar için sırayla { $twos ->
        [1] 1, 2 ve 1
       *[other] 1, 2, 2 ve 1
    } mayın gerek.
hint-line-needs-more =
    Halkalı sayılar için, bilinen mayınlar (noktalı) dışında sırayla { $twos ->
        [1] 1, 2 ve 1
       *[other] 1, 2, 2 ve 1
    } mayın daha gerek.
hint-line-mines =
    { $twos ->
        [1] Ortadaki, her uçla yalnızca 1 mayın paylaşabilir,
       *[other] Ortadakilerin her biri yanındaki uçla yalnızca 1 mayın paylaşabilir,
    } yani 2 kırmızı karede de mayın var.
hint-line-fills-ends =
    Bunlarla iki uç da tamamlanır, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.

## From more numbers, or from the mine counter. $numbers is how many are circled.

hint-known-mines =
    { $dotted ->
        [one] Noktalı karede mayın olduğu belli.
       *[other] Noktalı { $dotted } karede mayın olduğu belli.
    }
hint-counter = Sayaca göre { $mines } mayın kaldı.
hint-counter-sum =
    Yeri aranan mayınlar: sayaçtaki { $counter }{ $dotted ->
        [0] {""}
       *[other] {" "}− { $dotted } bayraksız noktalı kare
    }{ $questioned ->
        [0] {""}
       *[other] {" "}+ { $questioned } soru işaretli bayrak
    }{ $ticked ->
        [0] {""}
       *[other] {" "}+ { $ticked } tikli bayrak
    }{ $red ->
        [0] {""}
       *[other] {" "}+ { $red } bayraklı kırmızı kare
    } = { $mines }.
hint-so-safe =
    Demek ki { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-no-other-cell =
    Başka kare kalmadı, yani { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.
hint-numbers-need-all =
    { $numbers ->
        [one] Halkalı sayıya
       *[other] Halkalı { $numbers } sayıya toplam
    } { $mines } mayın daha gerek, yani { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-trial-safe =
    { $ticked ->
        [one] Tikli karede
       *[other] Herhangi bir tikli karede
    } mayın olsaydı mayınların hiçbir dizilişi { $numbers ->
        [one] halkalı sayıya
       *[other] halkalı { $numbers } sayıya birden
    } uymazdı. Demek ki { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-trial-safe-by-count =
    { $ticked ->
        [one] Tikli karede
       *[other] Herhangi bir tikli karede
    } mayın olsaydı { $mines } mayının hiçbir dizilişi { $numbers ->
        [one] halkalı sayıya
       *[other] halkalı { $numbers } sayıya birden
    } uymazdı. Demek ki { $ticked ->
        [one] tikli kare
       *[other] tikli { $ticked } kare de
    } güvenli.
hint-trial-mines =
    { $red ->
        [one] Kırmızı kare
       *[other] Kırmızı karelerden biri bile
    } mayınsız olsaydı mayınların hiçbir dizilişi { $numbers ->
        [one] halkalı sayıya
       *[other] halkalı { $numbers } sayıya birden
    } uymazdı. Demek ki { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.
hint-trial-mines-by-count =
    { $red ->
        [one] Kırmızı kare
       *[other] Kırmızı karelerden biri bile
    } mayınsız olsaydı { $mines } mayının hiçbir dizilişi { $numbers ->
        [one] halkalı sayıya
       *[other] halkalı { $numbers } sayıya birden
    } uymazdı. Demek ki { $red ->
        [one] kırmızı karede
       *[other] { $red } kırmızı karede de
    } mayın var.

## Without a certain step. Percentages have their sign already.

hint-odds = Kesin güvenli bir kare yok. Yüzdeler, o karede mayın olma olasılığıdır. En düşüğünün (yaklaşık { $lowest }) altı çizili.
hint-too-large = Basit bir kural uymuyor; tahta da tam hesaplanamayacak kadar karmaşık.

## About the player's flags

hint-unmarked-flags-right = İşaretsiz bayrakların hepsi doğru.
hint-questioned-flags =
    { $flags ->
        [one] Soru işaretli bayrak mayın sayılmıyor.
       *[other] Soru işaretli { $flags } bayrak mayın sayılmıyor.
    }
hint-unsure-flags = Kırmızı kenar, o bayrağın yanlış olabileceğini gösterir.
hint-wrong-flag = Tikli karedeki bayrak yanlış.
hint-wrong-flags =
    { $flags ->
        [one] Tikli karelerden birindeki bayrak yanlış.
       *[other] Tikli karelerdeki { $flags } bayrak yanlış.
    }
hint-too-many-flags = Sayaç sıfırın altında, yani en az bir bayrak yanlış.

## How a game was lost

loss-hit-mine = Mayına bastın.
loss-chord-hit-mine = Bir bayrak yanlıştı, sayıya basınca mayın patladı.
loss-flags-judged = { $right } bayrak doğru, { $wrong } bayrak yanlış, { $missed } mayın gözden kaçtı.

## Whether it had to be

loss-ticked-were-safe =
    { $ticked ->
        [one] Tahmine gerek yoktu: tikli kare güvenliydi.
       *[other] Tahmine gerek yoktu: tikli { $ticked } kare de güvenliydi.
    }
loss-crossed-flag-was-safe = Tahmine gerek yoktu: üstü çizili bir bayrağın yanlış olduğu sayılardan belliydi.
loss-guess-was-forced = Tahmin şarttı: kesin güvenli bir kare yoktu. Aldığın risk { $risk }, en düşük risk ise { $lowest } idi.
loss-nothing-was-safe = Kesin güvenli bir kare yoktu, en düşük risk { $lowest } idi.
loss-guess-was-ahead = Devam etseydin tahmin yapman gerekecekti.
loss-too-large = Tahta çok karmaşık: güvenli kare olup olmadığı hesaplanamadı.
