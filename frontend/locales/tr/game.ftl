game-leave = Oyundan çık
game-paused = Duraklatıldı
game-paused-detail = Süre durdu, oyunun kaydedildi.
game-paused-race = Toplam bir dakikadan fazla duraklatırsan oyun süre tablolarına giremez.
game-paused-too-long = Bu oyun bir dakikadan fazla duraklatıldığı için süre tablolarına giremeyecek.
game-resume = Devam et
game-how-to-play = Nasıl oynanır?
game-help-title = Sıralama dışı devam edelim mi?
game-help-detail = İpucu kullanır ya da hamleni geri alırsan oyun herkese açık tablolara girmez. Kendi istatistiklerinde yine sayılır ama rekor olmaz.
game-help-yes = Sıralama dışı oyna
game-forked = Bu oyuna başka bir yerde de devam edilmiş. İki kopya da saklandı, buradaki sıralama dışı.
game-deleted = Bu oyun başka bir sekmede ya da cihazda silindi.
game-daily-kept = Günün bulmacası kaydedildi. Ana sayfadan devam edebilirsin.
game-retry = Yeni deneme
game-daily = Günlük
game-challenge = Meydan okuma
game-second-version = İkinci kopya
game-gone-title = Bu oyun burada değil
game-gone-detail = Bitmiş, silinmiş ya da başka bir tarayıcıya ait olabilir. Çevrim dışıysan daha sonra yeniden dene.
game-new-game = Yeni oyuna başla
game-name-ask = Adını da yazalım mı?
game-name-public = Adın tablolarda yer alır, burada oynayan herkes görebilir.
game-name-save = Adımı kaydet
game-offline = Çevrim dışı
game-offline-detail = Sunucuya ulaşılamıyor. Sen oynamaya devam et: hamlelerin ve skorların burada saklanır, sonra gönderilir.
game-not-saving = Kaydedilemiyor
game-not-saving-detail = Bu tarayıcının depolama alanı dolu ya da engellenmiş, bu yüzden bazı şeyler bu cihaza kaydedilemiyor. Yine de oynayabilirsin.
game-name-missing = Önce bir ad yaz.

saves-title = Yarım kalanlar
saves-delete = Bu oyunu sil
saves-ask = Bu oyun silinsin mi?
saves-detail = Tüm cihazlarından silinir. Bu oyunda aldığın skorlar kalır.
saves-daily-detail = Günün bulmacasındaki tek hakkın bu. Silersen o bulmacayı yalnızca sıralama dışı oynayabilirsin.
saves-only-here = Sunucuda yarım kalan oyunlara yer kalmadı, bu yüzden bazıları yalnızca bu cihazda. Birkaçını bitir ya da sil.
saves-show-all = { $games } oyunun hepsini göster

## Beside a game's title

game-unranked = Sıralama dışı
game-time-unranked = Süre sıralama dışı

## Faults

game-cannot-start = Bu oyun başlatılamıyor. Puzzlebox’ın son sürümü için sayfayı yenile.
game-no-solver = Çözücü yüklenemedi. Bağlantını kontrol edip yeniden dene.
