mines-title = Mayın Tarlası
mines-short-title = Mayın
mines-tagline = Mantığını kullan, tarlayı temizle. Tahmine gerek yok.
mines-daily-lead = Orta zorlukta, 24 mayınlı, tahminsiz bir tahta. Herkes aynı işaretli kareden başlar, tarlayı en hızlı temizleyen birinci olur.
mines-lead = Güvenli karelerin hepsini aç. Mayınların yerini sayılar söyler.
mines-best-times = En iyi süreler
mines-help = Yardım
mines-no-guess = Tahminsiz tahtalar
mines-no-guess-hint = Her tahta yalnızca mantıkla çözülür. Kapatırsan mayınlar rastgele dizilir.
mines-question-marks = Soru işaretleri
mines-question-marks-hint = Bayraklı kareyi bir daha işaretlersen bayrak soru işaretine dönüşür.
mines-auto-flags = Otomatik bayraklar
mines-auto-flags-hint = Bir sayı başka seçenek bırakmıyorsa bayrak kendiliğinden konur. Böyle oyunlar sıralama dışıdır. Günün bulmacasında, meydan okumalarda ve odalarda çalışmaz.
mines-auto-flags-note = Otomatik bayraklar ipucu sayılır.
mines-flag-first = Önce bayrak
mines-flag-first-hint = Dokununca bayrak konur ya da kalkar, uzun basınca kare açılır.
mines-small-cells = Kareler küçük olacak
mines-small-cells-detail = Bu ekranda doğru kareye dokunmak zor olabilir. Tahtayı iki parmağınla ya da Büyüt düğmesiyle büyütebilir, sürükleyerek kaydırabilirsin.
mines-play-anyway = Yine de oyna
mines-custom-board = Özel tahta
mines-custom-lead = En çok 50×50. Özel oyunlar skorlara ve istatistiklere girmez.
mines-columns = Sütun
mines-rows = Satır
mines-difficulty = Mayın oranı
mines-bad-columns = Sütun sayısı 1 ile 50 arasında bir tam sayı olmalı.
mines-bad-rows = Satır sayısı 1 ile 50 arasında bir tam sayı olmalı.
mines-bad-mines = Mayın sayısı 1 ya da daha büyük bir tam sayı olmalı.
mines-board = Mayın tarlası
mines-mines = Mayın
mines-status = Durum
mines-ready = Hazır
mines-playing = Sürüyor
mines-won = Kazandın
mines-lost = Kaybettin
mines-flag-mode = Bayrak modu
mines-reveal = Aç
mines-flag = Bayrak
mines-hint-too-early = Henüz ipucuna gerek yok: ilk kare her zaman güvenlidir.
mines-finish = Bitir
mines-finish-wrong-flag = İpucu yanlış bir bayrak gösteriyor. Şimdi bitirirsen kaybedersin.
mines-finish-ask = Şimdi bitirelim mi?
mines-reset = Sıfırla
mines-reset-ask = Yeni oyuna başlayalım mı?
mines-reset-detail = Bu oyundan vazgeçmiş olursun.
mines-reset-daily-detail = Günün bulmacası kayıtlı oyunlarının arasında bekleyecek. Bir dakikadan fazla beklerse sıralama dışı kalır.
mines-dealing = Mayınlar diziliyor…
mines-no-board = Tahminsiz bir tahta bulunamadı
mines-no-board-detail = Mayınlar bu alan için çok sık: bu kareden başlayınca denenen her tahtada tahmin gerekti. Mayınları azaltmayı ya da köşeden başlamayı dene.
mines-change-board = Tahtayı değiştir
mines-another-cell = Başka kare dene
mines-play-random = Rastgele tahtada oyna
mines-won-title = Tarla temizlendi!
mines-lost-title = Bu sefer olmadı
mines-retry = Yeniden
mines-retry-unranked = Yeniden (sıralama dışı)
mines-cleared = Temizlenen
mines-bbbv = 3BV
mines-bbbv-rate = 3BV/sn.
mines-efficiency = Verim
mines-played = Oyun sayısı
mines-win-rate = Kazanma oranı
mines-average-win = Ortalama süre
mines-uncovered = Açılan kare
mines-tutorial = Rehber
mines-next = İleri
mines-done = Tamam

## Modes and tables. $size is "12×16", and $mode one of the six names.

mines-easy = Kolay
mines-medium = Orta
mines-difficult = Zor
mines-beginner = Acemi
mines-intermediate = Deneyimli
mines-expert = Uzman
mines-exact = Sayı gir
mines-table-no-guess = Tahminsiz
mines-table-random = Rastgele
mines-no-guess-boards-of = { $mode }, tahminsiz tahtalar
mines-random-boards-of = { $mode }, rastgele tahtalar
mines-count = { $mines } mayın
mines-size = { $size }, { $mines } mayın
mines-custom-mode = Özel { $size }, { $mines } mayın
mines-best = Rekor: { $time }

## Under the board. One of the first four is followed by one of the next three.

mines-reveal-any = Başlamak için istediğin kareyi aç.
mines-reveal-marked = Başlamak için işaretli kareyi aç.
mines-hold-any = Başlamak için bir kareye uzun bas ya da sağ tıkla.
mines-hold-marked = Başlamak için işaretli kareye uzun bas ya da sağ tıkla.
mines-opening-no-guess = Tahmine hiç gerek olmayacak.
mines-opening-random = Mayınlar rastgele dizilir.
mines-opening-unranked = Bu oyun sıralama dışı.
mines-tap-reveals = Açmak için dokun. Bayrak için uzun bas ya da sağ tıkla.
mines-tap-flags = Bayrak için dokun. Açmak için uzun bas ya da sağ tıkla.

## How a game stands or ended

mines-progress = { $percent } temizlendi
mines-summary-won = Temizlendi, süre { $time }
mines-summary-lost = { $cells } kare açıldı, kaybedildi
mines-finish-too-few = { $flags } bayrak eksik. Şimdi bitirirsen kaybedersin.
mines-finish-too-many = { $flags } bayrak fazla. Şimdi bitirirsen kaybedersin.

## The tutorial

mines-lesson-page = { $page } / { $pages }
mines-lesson-goal = Güvenli kareleri aç
mines-lesson-goal-text = Açmak istediğin kareye dokun. İlk kare her zaman güvenlidir. Mayınsız karelerin hepsini açarsan kazanırsın.
mines-lesson-numbers = Sayılar mayınları gösterir
mines-lesson-numbers-text = Her sayı, çevresindeki karelerde kaç mayın olduğunu söyler. Halkalı 1 yalnızca bir kapalı kareye komşu, yani o kırmızı karede mayın var.
mines-lesson-tools = Aç ya da bayrak koy
mines-lesson-tools-text = Dokununca ne olacağını bu düğmeyle seçersin: ya kare açılır ya da mayın işareti olarak bayrak konur. Öbürü için uzun bas ya da sağ tıkla.
mines-lesson-chords = Bayraklar işini kolaylaştırır
mines-lesson-chords-text = Halkalı 1’in mayınına bayrak konmuş, yani tikli kare güvenli. Bayrakları tamam olan bir sayıya dokunursan kalan komşuları açılır.
mines-lesson-hints = İpucu ve Bitir
mines-lesson-hints-text = İpucu, sıradaki adımı açıklar ama oyunu sıralama dışı bırakır. Bitir, oyunu hemen sonlandırır: bayraklar tam mayınların üstündeyse kazanırsın, yoksa kaybedersin. Oynamak için Tamam düğmesine bas.

## Spoken by screen readers. A cell's name lists its position, its face or number, and a hint's mark.

mines-cell = { $position }, { $face }
mines-marked-cell = { $position }, { $face }, { $mark }
mines-face-covered = kapalı
mines-face-flagged = bayraklı
mines-face-blank = boş
mines-face-right-flag = mayın, bayraklı
mines-face-wrong-flag = yanlış bayrak
mines-face-missed = gözden kaçan mayın
mines-face-exploded = patlayan mayın
mines-mark-start = buradan başla
mines-mark-doubted = senin soru işaretin
mines-mark-circled = halkalı
mines-mark-boxed = çerçeveli
mines-mark-dotted = noktalı: bilinen mayın
mines-mark-questioned = soru işaretli: sayılmıyor
mines-mark-ticked = tikli: güvenli
mines-mark-red = kırmızı: mayın
mines-mark-odds = mayın olasılığı { $chance }
mines-mark-lowest-odds = mayın olasılığı { $chance }, en düşüğü
mines-look-at = Şu kareye bak: { $cell }
mines-opened = { $cells } kare açıldı

## Longer texts, in HTML. Keep the tags, and the letters of keys.

mines-guide-html =
    <ol>
    <li>Mayınsız karelerin hepsini aç. İlk kare her zaman güvenlidir.</li>
    <li>Her sayı, çevresindeki karelerde kaç mayın olduğunu söyler.</li>
    <li>Dokununca ne olacağını <b>Aç</b> / <b>Bayrak</b> düğmesiyle seçersin. Öbürü için uzun bas ya da sağ tıkla.</li>
    <li>Bayrakları tamam olan bir sayıya dokunursan kalan komşuları açılır.</li>
    </ol>
    <p><b>Bitir</b> düğmesine bastığında bayraklar tam mayınların üstündeyse kazanırsın, yoksa kaybedersin. <b>Sıfırla</b> düğmesi ya da Durum yazısının altındaki halka yeni oyun başlatır. Daha fazlası <a href="/mines/tutorial">Rehber</a> ve <a href="/mines/help">Yardım</a> sayfalarında.</p>
    <h3>Tuşlar</h3>
    <dl class="keys">
    <dt><kbd>Ok tuşları</kbd></dt><dd>Tahtada dolaş</dd>
    <dt><kbd>Enter</kbd> <kbd>Boşluk</kbd></dt><dd>Kareye dokun</dd>
    <dt><kbd>R</kbd> <kbd>F</kbd></dt><dd>Aç ya da bayrak koy (iki modda da)</dd>
    <dt><kbd>M</kbd></dt><dd>Modu değiştir</dd>
    <dt><kbd>H</kbd></dt><dd>İpucu</dd>
    <dt><kbd>N</kbd> <kbd>F2</kbd></dt><dd>Sıfırla</dd>
    <dt><kbd>Z</kbd></dt><dd>Büyüt</dd>
    <dt><kbd>P</kbd></dt><dd>Duraklat</dd>
    </dl>

mines-help-html =
    <h2>Kurallar</h2>
    <details><summary>Nasıl kazanırım?</summary><p>Mayınsız karelerin hepsini aç. Her sayı, çevresindeki karelerde kaç mayın olduğunu söyler. Mayınlı bir kareyi açarsan kaybedersin.</p></details>
    <details><summary>İlk karede mayın çıkabilir mi?</summary><p>Hayır. Mayınlar sen ilk kareyi seçtikten sonra dizilir. Tahtada yer varsa o kareyle birlikte çevresi de açılır.</p></details>
    <details><summary>Bitir düğmesi ne yapar?</summary><p>Süreyi durdurup bayraklarını kontrol eder. Bayraklar tam mayınların üstündeyse kazanırsın. Yoksa kaybedersin; hangi bayrakların doğru, hangilerinin yanlış olduğunu ve gözden kaçan mayınları görürsün. Bayrak sayısı mayın sayısını tutmuyorsa önce onayın istenir.</p></details>
    <h2>Kontroller</h2>
    <details><summary>Nasıl bayrak koyarım?</summary><p>Aç / Bayrak düğmesini Bayrak konumuna getir ve bir kareye dokun. Düğme Aç konumundaysa kareye uzun bas ya da sağ tıkla. <b>Önce bayrak</b> seçeneğini <a href="/settings?game=mines">Ayarlar</a> sayfasından açarsan her oyun Bayrak konumunda başlar.</p></details>
    <details><summary>Birçok kareyi aynı anda nasıl açarım?</summary><p>Bir sayının çevresinde o sayı kadar bayrak varsa sayıya dokun. Farenin orta tuşuna ya da iki tuşuna birden basmak da aynı işi görür. Bayraklardan biri yanlışsa mayın patlar.</p></details>
    <details><summary>Kareler çok küçükse ne yapayım?</summary><p>İki parmağınla büyüt, Büyüt düğmesine bas ya da Ctrl tuşunu basılı tutup fare tekerleğini çevir. Sonra tahtayı sürükleyerek ya da tekerlekle kaydır. Tahtayı kaydırırken hiçbir kare açılmaz.</p></details>
    <details><summary>Klavyeyle oynayabilir miyim?</summary><p>Evet. Ok tuşlarıyla gezinir, Enter ya da Boşluk tuşuyla kareye dokunursun. R açar, F bayrak koyar. M modu değiştirir, H ipucu verir, N ya da F2 sıfırlar, Z büyütür, P duraklatır.</p></details>
    <h2>Özellikler</h2>
    <details><summary>Tahminsiz tahta nedir?</summary><p>İlk açtığın kareden başlayarak yalnızca mantıkla çözülebilen tahtadır. Bu seçeneği kapatırsan rastgele tahtalarda oynarsın. Onların en iyi süreleri ayrı tutulur.</p></details>
    <details><summary>İpuçları nasıl çalışır?</summary><p>İpucu, açık sayılardan çıkarılabilecek en kolay sonucu gösterir. Bir bayrağı, ancak sayılar orada mayın olduğunu kanıtlıyorsa hesaba katar. Sayılar bir bayrağın yanlış olduğunu gösteriyorsa bunu sana söyler. Kesin güvenli bir kare yoksa her karenin mayın olasılığını gösterir.</p></details>
    <details><summary>İpucundaki işaretler ne anlama gelir?</summary><p>İpucu, halkalı ve çerçeveli sayılardan yola çıkar. Noktalı karede mayın olduğu sayılardan zaten bellidir. Tikli kare güvenlidir, kırmızı karede mayın vardır. Soru işaretli bayrak, ipucunun hesaba katmadığı bayraktır.</p></details>
    <details><summary>3BV ve verim nedir?</summary><p>3BV, tahtayı bayrak kullanmadan temizlemek için gereken en az tıklama sayısıdır. 3BV/sn. ise ne kadar hızlı olduğunu gösterir. Verim, 3BV’nin hamle sayına oranıdır.</p></details>
    <details><summary>Hangi oyunlar sıralamaya girer?</summary><p>Altı hazır modda ve günün bulmacasında kazandığın oyunlar. Bunun için tahtayı ilk kez oynaman, ipucu almaman ve oyunu bir dakikadan fazla duraklatmaman gerekir. Yeniden denemeler sıralamaya girmez.</p></details>
    <details><summary>Ara verip sonra dönebilir miyim?</summary><p>Evet. Sayfadan çıkınca oyun duraklatılır ve kaydedilir. Başladığın her oyun, sen bitirene, sıfırlayana ya da silene kadar Mayın Tarlası sayfasında bekler.</p></details>
    <h2>Gizlilik</h2>
    <details><summary>Benimle ilgili neler saklanıyor?</summary><p>Oyunların ve sonuçların. Bunlar, bir çerezde duran rastgele bir kimlikle bu tarayıcıda ve sitenin sunucusunda saklanır. Takip ve reklam yoktur, senden hiçbir izin istenmez.</p></details>
    <details><summary>Başkaları neleri görebilir?</summary><p>Sıralamaya giren sonuçlarını, bu oyunların tekrarlarını ve kendi isteğinle yazdığın adı ve konumu.</p></details>
    <details><summary>Bunları nasıl silerim?</summary><p>İstatistiklerini <a href="/statistics/mines">İstatistikler</a> sayfasından, her şeyi ise <a href="/profile?game=mines">Profil</a> sayfasından silebilirsin.</p></details>
