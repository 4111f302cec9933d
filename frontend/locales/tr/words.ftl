### The word game. The modes are Klasik and Zincir; practice: alıştırma.

words-title = Kelime Oyunu
words-short-title = Kelime
words-tagline = Üç dakika, 25 harf. Kaç kelime bulabilirsin?
words-daily-lead = Klasik modda üç dakika: 25 harften kelimeler oluştur, kullandığın harflerin yerine yenileri gelir. En yüksek skoru yapan kazanır.
words-logo = kelime
words-skip = Geçmek için dokun ya da bir tuşa bas
words-practice = Alıştırma
words-practice-hint = Süre sınırı ve sıralama yok.
words-language = Kelimelerin dili
words-play = Oyna
words-mute = Sessiz
words-music = Müzik
words-music-hint = Kelime Oyunu’nda hafif bir fon müziği çalar.
words-board = Harf taşları
words-words = Kelime
words-clear = Temizle
words-submit = Gönder
words-end = Bitir
words-end-ask = Oyunu şimdi bitirelim mi?
words-end-detail = Bulduğun kelimeler sayılır.
words-end-yes = Oyunu bitir
words-empty-box = Bir kelime oluştur
words-found = Kelimelerin
words-none-yet = Bulduğun kelimeler burada görünür.
words-no-dictionary = Sözlük yüklenemedi. Bağlantını kontrol edip yeniden dene.
words-still-loading = Sözlük hâlâ yükleniyor.
words-time-up = Süre doldu!
words-game-over = Oyun bitti
words-best-word = En iyi kelime
words-change-mode = Modu değiştir
words-turns = Hamle hamle
words-turns-hint = Bulduğun kelime ve o tahtadaki yaygın kelimelerin en iyileri. Anlamına bakmak için bir kelime seç.
words-last-board = Son tahta
words-also-there = Tahtadaki diğer kelimeler
words-no-words = Bu sefer kelime bulamadın.
words-missed-hint = Zincirini görmek ve anlamına bakmak için bir kelime seç.
words-show-all = Tümünü göster
words-no-definition = Bu kelimenin tanımı burada yok.
words-look-up = Vikisözlük’te ara: { $word }
words-source = Kaynak: Princeton Üniversitesinin WordNet sözlüğü ve Puzzlebox’ın kendi sözlükçesi
words-own-scores = Kelime skorları
words-nameless = Henüz adını yazmadın
words-edit-profile = Profilini düzenle
words-past = Oyunların
words-no-games = Bir oyunu bitirince skorun burada görünür.
words-public = En iyiler
words-games = Oyun sayısı
words-average = Ortalama skor
words-words-found = Bulunan kelime

## Modes

words-classic = Klasik
words-classic-practice = Klasik alıştırma
words-classic-hint = İstediğin taşları istediğin sırayla seç. Kullandığın harflerin yerine yenileri gelir.
words-classic-prompt = Harfleri istediğin sırayla seç ya da yaz.
words-shuffle = Karıştır
words-path = Zincir
words-path-practice = Zincir alıştırması
words-path-hint = Komşu taşları birleştir. Tahta hiç değişmez.
words-path-prompt = Komşu taşları sürükleyerek, dokunarak ya da yazarak birleştir.
words-turn = Döndür

## Words and points

words-no-tile = Tahtada kullanılabilecek { $letter } harfi yok.
words-no-tile-on-path = Bu zincire eklenebilecek { $letter } harfi yok.
words-no-twin = Bu harfin noktalı, noktasız ya da çengelli eşi boşta değil.
words-too-short = Çok kısa: en az iki harf gerekir.
words-too-short-for-path = Çok kısa: en az üç harf gerekir.
words-not-touching = Her taş bir öncekine komşu olmalı.
words-already-found = Bunu zaten buldun.
words-not-in-dictionary = Sözlükte yok.
words-not-played = Bu kelime gönderilemedi.
words-highest-in = En yüksek skor: { $mode }
words-points = { $points } puan
words-scored = { $word }: { $points } puan
words-summary = { $words } kelimeyle { $points } puan
words-missed = Kaçırdığın { $words } yaygın kelime

## Spoken by screen readers

words-seconds-left = { $seconds } saniye kaldı
words-tile = { $letter }, { $points } puan. { $position }

## Longer texts, in HTML. Keep the tags, and the letters of keys.

words-guide-html =
    <p>Üç dakikada bulabildiğin kadar kelime bul. Her kelime bir kez sayılır ve taşlarındaki sayılar kadar puan getirir.</p>
    <ul>
    <li><b>Klasik:</b> İstediğin sırayla en az iki taş seç ve <b>Gönder</b> düğmesine bas. O taşlara yeni harfler gelir. Bir taşı kelimeden çıkarmak için onu yeniden seç.</li>
    <li><b>Zincir:</b> Kelime en az üç harfli olmalı, her taş da bir öncekine kenarından ya da köşesinden değmeli. Parmağını taşların üstünden geçirip kaldır ya da taşlara tek tek dokunup gönder. Tahta değişmez. Almanca ve İngilizcede <b>Qu</b> tek bir taştır.</li>
    </ul>
    <p>Özel adlar ve kısaltmalar sayılmaz. Her dilin kendi taşları ve kendi tabloları var.</p>
    <ul>
    <li><b>Türkçe:</b> Kelimelerin yalnızca sözlükteki hâli geçerlidir, çekim eki alamazlar. I ve İ ayrı taşlardır; â, î ve û yerine A, İ ve U kullanılır.</li>
    <li><b>Almanca:</b> Bütün çekimli biçimler geçerlidir. Ä, Ö ve Ü ayrı taşlardır; ß yerine SS kullanılır.</li>
    <li><b>İngilizce:</b> Çoğullar ve diğer ekli biçimler geçerlidir. İngiliz yazımı da Amerikan yazımı da kabul edilir.</li>
    </ul>
    <p>Klavyende Ä, Ç, Ğ, I, Ö, Ş ya da Ü yoksa en yakın harfi yaz (Ş için S gibi); Almancada ae, oe ve ue de olur. Enter tuşuna basınca kelimeye uyan taşlar seçilir.</p>
    <h3>Tuşlar</h3>
    <dl class="keys">
    <dt><kbd>A</kbd>–<kbd>Z</kbd></dt><dd>Harf ekle</dd>
    <dt><kbd>'</kbd></dt><dd>Son harfi değiştir: S yerine Ş, U yerine Ü, İ yerine I</dd>
    <dt><kbd>Enter</kbd></dt><dd>Gönder</dd>
    <dt><kbd>Backspace</kbd></dt><dd>Son harfi geri al</dd>
    <dt><kbd>Esc</kbd></dt><dd>Temizle</dd>
    <dt><kbd>Ok tuşları</kbd></dt><dd>Tahtada dolaş</dd>
    <dt><kbd>Boşluk</kbd></dt><dd>Taşı seç ya da bırak</dd>
    <dt><kbd>/</kbd></dt><dd>Tahtayı karıştır ya da döndür</dd>
    <dt><kbd>Pause</kbd></dt><dd>Duraklat</dd>
    </dl>

## On the about page

words-german-notices = Almanca sözlüğün lisansları
words-turkish-notices = Türkçe sözlüğün lisansları
words-credits-html = <p>Almanca kelimeler <a href="https://github.com/enz/german-wordlist" rel="noreferrer">kelime oyunları için Almanca kelime listesinden</a> (CC0) alındı ve Vikisözlük ile karşılaştırıldı. Türkçe kelimeler Ahmet A. Akın ile Mehmet D. Akın’ın <a href="https://github.com/ahmetaa/zemberek-nlp" rel="noreferrer">Zemberek</a> projesinden (Apache 2.0) alındı ve hunspell-tr ile karşılaştırıldı. İki sözlük de wordfreq verilerini kullanır ve <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a> lisanslıdır.</p>
