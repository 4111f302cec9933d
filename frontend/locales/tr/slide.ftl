slide-title = Kaydırmalı Yapboz
slide-short-title = Kaydırma
slide-tagline = Taşları en az hamleyle yerlerine kaydır.
slide-daily-lead = Bu resmi 15 taş ve bir boşlukla oynarsın. En az hamleyle bitiren kazanır, eşitlikte süreye bakılır. İpucu kullanır ya da hamleni geri alırsan oyun sıralama dışı kalır.
slide-lead = Bir resim seç, iyice bak, sonra taşları kaydırıp resmi tamamla.
slide-difficulty = Zorluk
slide-board = Kaydırmalı Yapboz. Ok tuşları bir taşı boşluğa kaydırır, B tuşu tahtayı okur.
slide-look = Resme iyice bak…
slide-begin = Boşlukla aynı satır ya da sütundaki bir taşa bas, parmağınla kaydır ya da ok tuşlarını kullan.
slide-stuck = Yalnızca boşlukla aynı satır ya da sütundaki taşlar kayar.
slide-whole = Resim tamamlandı.
slide-undo = Geri al
slide-redo = İleri al
slide-show = Göster
slide-teach = Bana öğret
slide-speed = Hız modu
slide-stop = Durdur
slide-thinking = Çözüm aranıyor…
slide-no-solution = Çözücü yanıt vermedi. Sayfayı yenileyip bir daha dene.
slide-options = Seçenek
slide-options-title = Seçenekler
slide-restart = Baştan başla
slide-reshuffles = Baştan başlayınca ya da zorluk seçince taşlar yeniden karışır.
slide-restart-ask = Yeniden karıştıralım mı?
slide-restart-daily = Günün bulmacası bir kez karıştırılır ve herkes için aynıdır. Oyunun saklanır, sonra bitirebilirsin.
slide-restart-yes = Yeniden karıştır
slide-numbers = Taşları numarala
slide-numbers-hint = Birbirine benzeyen taşlar her zaman numaralıdır.
slide-other-picture = Resimler
slide-won = Yapbozu çözdün!
slide-no-comparison = Çözücüye ulaşılamadığı için karşılaştırma yapılamıyor.
slide-solved = Çözülen
slide-fewest-moves = En az hamle
slide-average-moves = Ortalama hamle
slide-best-time = En iyi süre
slide-average-time = Ortalama süre

## Sizes and tables

slide-easy = Kolay 3×3
slide-medium = Orta 4×4
slide-hard = Zor 5×5
slide-fastest = En hızlı

## How a game stands

slide-in-place = { $placed }/{ $tiles } taş yerinde
slide-progress = { $moves } hamle, { $placed }/{ $tiles } taş yerinde
slide-summary = { $moves } hamle, süre { $time }
slide-restart-detail = Bu tahtayı bırakmış olursun, yaptığın { $moves } hamle de silinir.

## Hints, and the comparison after a win. A sentence on the solution's length goes with each.

slide-hint-move =
    { $direction ->
        [up] { $tile } numaralı taşı yukarı kaydır.
        [down] { $tile } numaralı taşı aşağı kaydır.
        [left] { $tile } numaralı taşı sola kaydır.
       *[right] { $tile } numaralı taşı sağa kaydır.
    }
slide-showing =
    { $shortest ->
        [yes] En kısa çözüm gösteriliyor.
       *[no] Bulunan en iyi çözüm gösteriliyor.
    }
slide-shortest-takes = En kısa çözüm { $moves } hamle.
slide-best-found-takes = Bulunan en iyi çözüm { $moves } hamle.
slide-solver-takes = Çözücünün bulduğu yol { $moves } hamle.
slide-perfect = Mükemmel! Seninkinden daha kısa bir çözüm yok.
slide-matched = Sen de aynı sayıda hamle yaptın.
slide-took-more = Sen { $moves } hamle fazla yaptın.
slide-took-fewer = Sen { $moves } hamle daha az yaptın!
slide-took-with-help = Bu oyun yardımla { $moves } hamlede bitti.

## Spoken by screen readers. $position and $gap are "Row 2, column 3".

slide-tile =
    { $placed ->
        [yes] { $position }: { $tile } numaralı taş, yerinde
       *[no] { $position }: { $tile } numaralı taş
    }
slide-slid =
    { $direction ->
        [up] { $tile } yukarı. Boşluk: { $gap }.
        [down] { $tile } aşağı. Boşluk: { $gap }.
        [left] { $tile } sola. Boşluk: { $gap }.
       *[right] { $tile } sağa. Boşluk: { $gap }.
    }
slide-row = Satır { $row }: { $tiles }.
slide-gap = boşluk

## Longer texts, in HTML. Keep the tags, and the letters of keys.

slide-guide-html =
    <ol>
    <li>Resme iyice bak. Geri sayım bitince taşlar karışır ve biri çıkarılır.</li>
    <li>Boşlukla aynı satır ya da sütundaki bir taşa bas veya onu parmağınla kaydır. Kayan her taş bir hamle sayılır.</li>
    <li>Önce en üst satırı, sonra altındakini bitir. Son iki satırı birlikte, soldan başlayıp sütun sütun tamamla.</li>
    </ol>
    <p><b>Göz at</b> düğmesini ve numaraları dilediğin kadar kullanabilirsin. <b>Bana öğret</b> satırları nasıl çözeceğini adım adım anlatır. <b>İpucu</b> kısa bir yolun sıradaki taşını işaretler, <b>Göster</b> ise sen durdurana kadar senin yerine oynar. Bu üçünden birini ya da <b>Geri al</b> düğmesini kullanırsan oyun herkese açık tablolara girmez.</p>
    <h3>Tuşlar</h3>
    <dl class="keys">
    <dt><kbd>Ok tuşları</kbd></dt><dd>Bir taşı o yöne kaydır</dd>
    <dt><kbd>Shift</kbd></dt><dd>Ok tuşuyla birlikte: bütün sırayı kaydır</dd>
    <dt><kbd>Z</kbd> <kbd>Y</kbd></dt><dd>Geri al, İleri al</dd>
    <dt><kbd>T</kbd> <kbd>H</kbd> <kbd>S</kbd></dt><dd>Bana öğret, İpucu, Göster</dd>
    <dt><kbd>Esc</kbd></dt><dd>Bunları durdur</dd>
    <dt><kbd>V</kbd> <kbd>N</kbd></dt><dd>Göz at, numaralar</dd>
    <dt><kbd>O</kbd></dt><dd>Seçenek: baştan başlama ve zorluk</dd>
    <dt><kbd>B</kbd></dt><dd>Tahtayı ekran okuyucuya okut</dd>
    <dt><kbd>P</kbd></dt><dd>Duraklat</dd>
    </dl>
