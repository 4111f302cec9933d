## Moves and forms that the rules refuse

rule-not-possible = Bu hamle yapılamaz.
rule-game-over = Oyun bitti.
rule-control-characters = Sekme, satır sonu ve diğer denetim karakterleri kullanılamaz.
rule-invisible = Bu yazı görünmüyor. En az bir harf, rakam ya da işaret kullan.
rule-too-long = Çok uzun oldu: en çok { $most } karakter kullan.
rule-not-shuffled = Önce resmi karıştır.
rule-nothing-in-place = Henüz hiçbir parça yerinde değil. Yeniden karıştır.
rule-level-finished = Bu seviye bitti.
rule-piece-locked = Bu parça yerine oturdu ve kilitlendi.
rule-not-the-start = İşaretli kareden başla.
rule-flagged = Önce bayrağı kaldır.
rule-already-revealed = Bu kare zaten açık.
rule-start-is-safe = İlk kare her zaman güvenlidir.
rule-nothing-around = Bu sayının çevresinde açılacak kare kalmadı.
rule-flags-do-not-match = Komşularının açılması için sayının çevresinde o sayı kadar bayrak olmalı.
rule-nothing-revealed = Önce bir kare aç.
rule-rows = Tahtada en az 1, en çok { $most } satır olabilir.
rule-columns = Tahtada en az 1, en çok { $most } sütun olabilir.
rule-one-cell = Tahtada en az iki kare olmalı: biri mayın, biri güvenli.
rule-no-mines = Tahtada en az bir mayın olmalı.
rule-too-many-mines = İlk kare hep güvenli olduğu için bu tahtaya en çok { $most } mayın sığar.
rule-too-small-for-difficulty = Bu zorluk için tahtada en az { $least } kare olmalı.

## The connection and the server

error-unknown = Sunucu bunu yapamadı. Sayfayı yenileyip bir daha dene.
error-unreachable = Sunucuya ulaşılamıyor. Bağlantını kontrol edip yeniden dene.
error-garbled = Sunucu düzgün yanıt vermedi. Birazdan yeniden dene.
error-interrupted = Bağlantı koptu. Kontrol edip yeniden dene.
error-too-slow = Bağlantı çok yavaş. Kontrol edip yeniden dene.
error-unavailable = Sunucu şu anda bunu yapamıyor. Birazdan yeniden dene.
error-internal = Sunucuda bir sorun çıktı. Yeniden dene.
error-rate-limited = Bağlı olduğun ağdan çok fazla deneme yapıldı. Bir dakika bekle.
error-cross-origin = Sunucu bu isteğin başka bir siteden geldiğini sandı. Site yöneticisine haber ver.
error-too-large = Bu, sunucu için çok büyük.
error-proxy-limit = Bu, sunucunun önündeki vekil sunucunun boyut sınırını (çoğunlukla 1 MB) aşıyor. Daha küçük bir dosya seç ya da yöneticiden sınırı yükseltmesini iste.
error-storage-full = Sunucunun depolama alanı doldu. Yöneticiye haber ver.
error-stored-too-much = Ağın şimdilik kayıt sınırına ulaştı. Birkaç saat sonra yeniden dene.
error-too-many-games = Oyunların sunucuda sana ayrılan yeri doldurdu. Yöneticiye haber ver.
error-not-found = Bu adreste bir şey yok.

## Players

error-bad-name = Bu ad kullanılamaz. Başka bir ad seç.
error-bad-location = Bu konum kullanılamaz. Başka bir konum yaz.
error-player-deleted = Bu oyuncunun verileri silinmiş.
error-other-player = Bu tarayıcıdaki oyuncu değişti. Sayfayı yenile.
error-wrong-code = Bu kod yanlış, daha önce kullanılmış ya da süresi dolmuş. Öbür cihazdan yeni bir kod al.
error-address-too-long = Bu sitenin adresi karekoda sığmayacak kadar uzun.

## Games and results

error-future-day = O gün henüz başlamadı. Bu cihazın saatini kontrol et.
error-too-many-saves = Sunucuda yarım kalan oyunlara yer kalmadı. Birkaçını bitir ya da sil.
error-too-many-versions = Bu oyunun çok fazla kopyası var.
error-id-taken = Bu kimlik başka bir oyuncunun oyununa ait.
error-unknown-game = Sunucu bu oyunu tanımıyor.
error-illegal = Oyunda kurallara uymayan bir hamle var.
error-forged = Oyunun tahtası, başta verilen tahtayla aynı değil.
error-unfinished = Bu oyun bitmediği için henüz skoru yok.
error-play-first = Bu, günün bulmacası. Önce kendin oyna, sonra başkalarını izle.
error-no-replay = Böyle bir oyun tekrarı yok.
error-unreadable-replay = Bu oyun tekrarı gösterilemiyor. Puzzlebox’ın son sürümü için sayfayı yenile.
error-no-result = Böyle bir sonucun yok.
error-score-removed = Bu skor gönderilemiyor, çünkü site yöneticisi onu kaldırdı.
error-no-challenge = Bu meydan okuma geri çekilmiş ya da bağlantısı eksik.

## Pictures. $format is a file format's name, such as JPEG.

error-busy = Sunucu başka resimlerle meşgul. Birkaç saniye sonra yeniden dene.
error-no-room-for-pictures = Sunucuda yeni resme yer kalmadı. Var olan resimlerle oynamaya devam edebilirsin.
error-pictures-too-large = Resimlerin { $most } MB ile sınıra ulaştı. Yenisini eklemek için birkaçını sil.
error-uploads-off = Bu sunucuya kendi resimlerini ekleyemezsin. Galeriden bir resim seç.
error-quota = { $most } resimle sınıra ulaştın. Yenisini eklemek için birini sil.
error-no-picture = Böyle bir resim yok. Silinmiş olabilir.
error-upload-expired = Bu yüklemenin süresi doldu. Resmi yeniden ekle.
error-bad-crop = Kırpılan alan resmin içinde kalmalı.
error-crop-empty = Kırpılan alanın eni ya da boyu sıfır. Daha büyük bir alan seç.
error-crop-outside = Kırpılan alan resmin dışına taşıyor. Alanı içeri kaydır.
error-crop-shape = Kırpılan alan fazla ince uzun. Uzun kenarı, kısa kenarının en çok iki katı olabilir.
error-empty = Bu dosya boş. Bir resim seç.
error-not-a-picture = Bu bir resim değil. JPEG, PNG, WebP, GIF, HEIC, TIFF ya da BMP dosyası kullan.
error-other-kind =
    { $kind ->
        [pdf] Bu bir PDF belgesi, burada resim olarak kullanılamaz.
        [photoshop] Bu bir Photoshop belgesi, burada resim olarak kullanılamaz.
        [zip] Bu bir ZIP arşivi ya da ofis belgesi, burada resim olarak kullanılamaz.
        [raw] Bu bir ham (RAW) fotoğraf dosyası, burada resim olarak kullanılamaz.
        [video] Bu bir video, burada resim olarak kullanılamaz.
        [jpeg_2000] Bu bir JPEG 2000 dosyası, burada resim olarak kullanılamaz.
        [jpeg_xl] Sunucu JPEG XL resimlerini okuyamıyor.
       *[other] Bu dosya burada resim olarak kullanılamaz.
    } JPEG ya da PNG olarak kaydedip öyle ekle.
error-needs-browser = Sunucu bu tür { $format } resimlerini okuyamıyor. JPEG ya da PNG olarak kaydedip öyle ekle.
error-unsupported = Bu tür { $format } dosyaları okunamıyor. Normal bir JPEG ya da PNG olarak kaydedip öyle ekle.
error-cut-short = Bu { $format } dosyası yarım kalmış, sonu eksik. Yeniden indir ya da dışa aktar.
error-damaged = Bu { $format } dosyası bozuk, okunamıyor. Yeniden indir ya da dışa aktar.
error-unreadable = Bu resim okunamadı. JPEG ya da PNG olarak kaydedip öyle ekle.
error-file-too-large = Bu dosya 30 MB’tan büyük. Resmin daha küçük bir kopyasını seç.
error-too-many-bytes = Bu dosya çok büyük: en çok { $megabytes } MB olabilir.
error-too-many-pixels = Bu resim çok büyük ({ $width } × { $height } piksel). Resim en çok 120 megapiksel, bir kenarı da en çok 65.535 piksel olabilir.
error-over-budget = Bu resim sunucunun belleğine sığmıyor. Küçültüp yeniden ekle.
error-scrambled = Bu tarayıcının gizlilik ayarları resmi dönüştürmeye izin vermiyor. JPEG ya da PNG olarak kaydedip öyle ekle.
error-bad-svg = Bu SVG dosyası bozuk, eksik ya da içinde çizilecek bir şey yok. Yeniden indir ya da dışa aktar.
error-bad-avif = Tarayıcın bu AVIF resmini okuyamıyor. JPEG ya da PNG olarak kaydedip öyle ekle.
error-bad-jpeg-xl = Tarayıcın bu JPEG XL resmini okuyamıyor. JPEG ya da PNG olarak kaydedip öyle ekle.
error-cut-jpeg-xl = Bu JPEG XL dosyası eksik ya da bozuk. Yeniden indir ya da dışa aktar.

## Links to pictures

error-bad-link = Bu bir internet adresi değil. https://example.com/photo.jpg gibi bir bağlantı yapıştır.
error-link-scheme = Yalnızca http, https ve data bağlantıları kullanılabilir. Resim cihazındaysa dosyasını seç.
error-link-private = Bu bağlantı özel bir ağ adresine gidiyor. Sunucu böyle adreslerden resim almaz.
error-link-unknown-host = Bu adda bir site bulunamadı. Bağlantıyı doğru yazdığından emin ol.
error-link-unreachable = Siteye ulaşılamadı. Bağlantıyı kontrol et ya da daha sonra yeniden dene.
error-link-certificate = Sitenin güvenlik sertifikası geçersiz olduğu için oradan hiçbir şey indirilmedi.
error-link-not-found = Bu bağlantıda resim bulunamadı. Taşınmış ya da kaldırılmış olabilir.
error-link-forbidden = Site, resmin alınmasına izin vermiyor. Resmi cihazına kaydedip dosyayı ekle.
error-link-limited = Site indirmeleri sınırlıyor: “çok fazla istek” (HTTP 429) yanıtını verdi. Resmi cihazına kaydedip dosyayı ekle.
error-link-status = Site hata verdi (HTTP { $status }). Daha sonra yeniden dene.
error-link-too-slow = Site resmi çok yavaş gönderiyor. Resmi cihazına kaydedip dosyayı ekle.
error-link-redirects = Bu bağlantı çok fazla yönlendirme yapıyor. Bağlantıyı aç, en son vardığın adresi kopyala.
error-link-failed = Karşı site indirmeyi yarıda kesti. Yeniden dene.
error-link-is-page = Bu bağlantı resme değil, bir internet sayfasına gidiyor. Resme sağ tıkla ya da uzun bas, “Resim adresini kopyala” seçeneğini seç ve o adresi yapıştır.
error-link-needs-browser = Bu bağlantıdaki { $format } resmini yalnızca tarayıcın okuyabilir. Resmi kaydedip dosyayı ekle.
error-link-over-budget = Bu resim sunucunun belleğine sığmıyor. Resmi kaydedip dosyayı ekle.
