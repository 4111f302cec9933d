swap-title = Takas Yapbozu
swap-short-title = Takas
swap-tagline = Parçaları takas et, kendi fotoğrafını tamamla.
swap-tagline-gallery = Parçaları takas et, resmi tamamla.
swap-lead = Bir resim seç, parçalarını takas ederek tamamla.
swap-daily-lead = Bu resim 36 parçaya bölünür ve bir kez karıştırılır. Bir parçayı yerine oturtan her takas +5, diğerleri −10 puan. En yüksek skoru yapan kazanır, eşitlikte süreye bakılır.
swap-top-scores = En iyi skorlar
swap-name-hint = Adın skorunun yanında yer alır, burada oynayan herkes görebilir.
swap-board = Yapboz tahtası
swap-level = Seviye
swap-shuffle = Karıştır
swap-whole = Resme iyice bak, sonra Karıştır düğmesine bas.
swap-nothing-in-place = Hiçbir parça yerine denk gelmedi. Başlamak için yeniden karıştır.
swap-ready = Yerlerini değiştirmek istediğin iki parçayı seç.
swap-chosen = Şimdi bu parçanın gideceği yeri seç.
swap-start-over = Baştan başlayalım mı?
swap-start-over-detail = Şimdi karıştırırsan ilk seviyeden yeni bir tur başlar. Bitirdiğin seviyeler tabloda kalır.
swap-start-over-daily = Günün bulmacası bir kez karıştırılır ve herkes için aynıdır. Baştan başlarsan Klasik modda yeni bir tur açılır. Günün bulmacası saklanır, sonra bitirebilirsin.
swap-start-over-yes = Baştan başla
swap-level-done = Resim tamamlandı!
swap-all-done = Tüm seviyeleri bitirdin!
swap-stopped = Güzel oynadın!
swap-out-of-points = Puanın bitti
swap-run-stands = Bunlar bitirdiğin son seviyenin sonuçları ve hâlâ geçerli.
swap-stop = Burada bitir
swap-other-picture = Yeni resim
swap-runs = Tur sayısı
swap-best-score = En iyi skor
swap-average-score = Ortalama skor
swap-best-level = En yüksek seviye

## Modes and tables

swap-classic = Klasik
swap-classic-hint = Bir parçayı yerine oturtan her takas +5, diğerleri −10 puan.
swap-survival = Hayatta Kal
swap-survival-hint = Klasik gibi, ama 30 puanla başlarsın ve 0’a düşersen tur biter.
swap-all-levels = Tüm seviyeler
swap-by-time = Süreye göre

## The relaxed mode. $pieces is 6 or more.

swap-relaxed = Rahat
swap-relaxed-hint = Puan yok, süre yok. Yaklaşık kaç parça olacağını seç.
swap-about-pieces = Yaklaşık parça sayısı
swap-relaxed-mode = Rahat, { $pieces } parça
swap-relaxed-summary = { $moves } hamlede { $pieces } parça
swap-faint-picture = Kılavuz
swap-hint = İşaretli parçaları takas et: { $from } ile { $to }.
swap-pieces = Parça
swap-finished = Çözülen
swap-largest = En çok parça

## Skill. Par is the fewest swaps that solve a shuffle.

swap-par = Hedef
swap-mistakes = Hata
swap-skill =
    Hedef: { $par } · { $mistakes ->
        [0] Hata yok
       *[other] { $mistakes } hata
    }
swap-three-stars = Kusursuz! Kimse daha az hamleyle bitiremez.
swap-two-stars = Üç yıldız için seviyeyi hatasız bitirmelisin.
swap-one-star = İki yıldız için en çok { $mistakes } hata yapabilirsin.
swap-time-counts = Hata başına { $seconds } saniye eklenince toplam süre { $time } oluyor.
swap-time-unranked = Bu seviyenin süresi sıralama dışı: oyun bir dakikadan fazla duraklatıldı ya da hamleler elle yapılamayacak kadar hızlıydı.

## How a run stands. $size is a level's, such as "4×4".

swap-in-place = { $placed }/{ $pieces } parça yerinde
swap-progress = { $size }, { $placed }/{ $pieces } parça yerinde
swap-level-finished = { $size } bitti
swap-go-on = { $size } ile devam et
swap-score-fell = Skorun { $score } puana düştü. Hayatta Kal modunda skor 0’a ya da altına inince tur biter.
swap-summary = { $moves } hamlede { $points } puan

## Spoken by screen readers

swap-piece =
    { $placed ->
        [yes] { $position }: { $piece } numaralı parça, yerinde
       *[no] { $position }: { $piece } numaralı parça
    }
swap-scored = { $points } puan. Skor { $score }.

## Longer texts, in HTML. Keep the tags, and the letters of keys.

swap-guide-html =
    <ol>
    <li>Resme bak, sonra <b>Karıştır</b> düğmesine bas. Karıştırınca en az bir parça yerine denk gelirse oyun başlar.</li>
    <li>İki parçayı takas etmek için önce birini, sonra öbürünü seç ya da birini öbürünün üstüne sürükle.</li>
    <li>Bir parçayı yerine oturtan takas <b>+5</b> puan getirir ve o parça kilitlenir. Diğer takaslar <b>−10</b> puan yazar.</li>
    <li>4×4 bitince skorunu koruyarak 6×6, 8×8, 10×10 ve 12×12 seviyelerine geçebilir ya da turu bitirebilirsin.</li>
    </ol>
    <p><b>Hedef</b>, karışan resmi tamamlamak için gereken en az hamle sayısıdır. Hiçbir parçayı yerine oturtmayan takas <b>hata</b> sayılır. Seviyeyi hatasız bitirirsen üç yıldız, her sekiz parça için en çok bir hatayla bitirirsen iki yıldız kazanırsın.</p>
    <p><b>Rahat</b> modda parça sayısı 6 ile yaklaşık 200 arasındadır. İpucu alabilirsin; puan da süre de yoktur.</p>
    <p>Birbirine benzeyen parçaların üstünde numaraları yazar; numaralar soldan sağa, satır satır ilerler. <b>Göz at</b> resmin tamamını gösterir ve puan götürmez. Tahtayı iki parmağınla büyütebilirsin.</p>
    <h3>Tuşlar</h3>
    <dl class="keys">
    <dt><kbd>Ok tuşları</kbd></dt><dd>Tahtada dolaş</dd>
    <dt><kbd>Enter</kbd> <kbd>Boşluk</kbd></dt><dd>Parça seç</dd>
    <dt><kbd>Esc</kbd></dt><dd>Parçayı bırak</dd>
    <dt><kbd>S</kbd></dt><dd>Karıştır</dd>
    <dt><kbd>V</kbd></dt><dd>Göz at</dd>
    <dt><kbd>Z</kbd></dt><dd>Büyüt</dd>
    <dt><kbd>P</kbd></dt><dd>Duraklat</dd>
    </dl>
swap-relaxed-guide-html =
    <ol>
    <li>İki parçayı takas etmek için önce birini, sonra öbürünü seç ya da birini öbürünün üstüne sürükle.</li>
    <li>Yerine oturan parça orada kalır. İstediğin kadar deneyebilirsin.</li>
    </ol>
    <p><b>İpucu</b> bir parçanın yerini gösterir; bir parça seçtiysen onun yerini görürsün. <b>Kılavuz</b> parçaların altında resmin soluk bir kopyasını, <b>Göz at</b> ise resmin tamamını gösterir. Altı parçalı yapbozda ipucu bir süre sonra kendiliğinden gelir.</p>
    <h3>Tuşlar</h3>
    <dl class="keys">
    <dt><kbd>Ok tuşları</kbd></dt><dd>Tahtada dolaş</dd>
    <dt><kbd>Enter</kbd> <kbd>Boşluk</kbd></dt><dd>Parça seç</dd>
    <dt><kbd>Esc</kbd></dt><dd>Parçayı bırak</dd>
    <dt><kbd>H</kbd></dt><dd>İpucu</dd>
    <dt><kbd>G</kbd></dt><dd>Kılavuz</dd>
    <dt><kbd>V</kbd></dt><dd>Göz at</dd>
    <dt><kbd>Z</kbd></dt><dd>Büyüt</dd>
    </dl>
