picture-own = Resimlerin
picture-gallery = Galeri
picture-no-picture = Numaralı taşlar
picture-not-loaded = Resim yüklenemedi. Yüklenene kadar taşlarda numaralar görünecek.
picture-gone = Bu oyunun resmi geri çekildiği ya da silindiği için taşlarda numaralar görünüyor.
picture-add = Kendi fotoğrafını ekle
picture-add-hint = Bir ya da birkaç fotoğraf seç, sürükle veya yapıştır. Sen paylaşmadıkça kimse göremez.
picture-choose-file = Dosya seç
picture-from-link = Bağlantıdan al
picture-link = Resmin adresi
picture-link-example = https://example.org/foto.jpg
picture-link-missing = Önce bir adres yaz ya da yapıştır.
picture-fetch = Ekle
picture-adding = Resmin ekleniyor
picture-uploading = Yükleniyor…
picture-fetching = Resim indiriliyor…
picture-preparing = Resim hazırlanıyor…
picture-converting = Resim dönüştürülüyor…
picture-busy = Sunucu meşgul. Yeniden deneniyor…
picture-failed = Bir sorun çıktı
picture-crop = Resmini kırp
picture-crop-area = Kırpma alanı. Ok tuşları resmi kaydırır, artı ve eksi büyütüp küçültür, R döndürür.
picture-shape = Biçim
picture-whole = Tümü
picture-square = Kare
picture-upright = Dikey
picture-turn = 90° döndür
picture-name = Resmin adı
picture-default-name = Resmim
picture-use = Bu resmi kullan
picture-saving = Kaydediliyor…
picture-still-saving = Resmin hâlâ kaydediliyor.
picture-resume = Kırpmaya dön
picture-edit-title = Resmi düzenle
picture-delete-ask = Bu resim silinsin mi?

picture-chosen = Seçilen resim: { $name }
picture-pieces = { $pieces } parça

## Several photos at once

picture-batch = Fotoğrafların ekleniyor
picture-batch-step = Fotoğraf { $number }/{ $photos }. { $step }
picture-batch-added = { $photos } fotoğraf eklendi. “Resimlerin” bölümünde bulabilirsin.
picture-batch-failed = Eklenen: { $added }. Eklenemeyen: { $failed }.
picture-batch-done = Tamam

## Saving and changing. $reason is one or two whole sentences.

picture-unsaved = “{ $name }” henüz kaydedilmedi.
picture-saved = “{ $name }” kaydedildi. “Resimlerin” bölümünde bulabilirsin.
picture-not-saved = Resmin kaydedilemedi. { $reason }
picture-not-changed = Resmin değiştirilemedi. { $reason }
picture-edit = { $name } adlı resmi yeniden adlandır ya da sil
picture-delete-detail =
    { $games ->
        [0] Sunucudan ve tüm cihazlarından silinir.
        [one] Kayıtlı bir oyun bu resmi kullanıyor. O oyun yine açılır ama resim yerine numaralı taşlar görünür.
       *[other] Kayıtlı { $games } oyun bu resmi kullanıyor. O oyunlar yine açılır ama resim yerine numaralı taşlar görünür.
    }
warning-small = Bu resim küçük, parçaları bulanık görünecek. Daha büyük bir resimle yapboz daha güzel olur.
warning-plain = Bu resim çok sade. Birçok parça birbirine benzediği için üzerlerinde numaraları görünecek. Daha ayrıntılı bir resimle yapboz daha güzel olur.

## The gallery's titles

gallery-red-panda = Kızıl panda
gallery-citrus = Turunçgiller
gallery-bee = Bal arısı
gallery-paintbrushes = Boya fırçaları
gallery-cat = Alacalı kedi
gallery-bridge = Roebling Köprüsü
gallery-chenonceau = Chenonceau Şatosu
gallery-giraffe = Zürafa
gallery-crab = Kızıl kaya yengeci
gallery-carcassonne = Carcassonne
gallery-pika = Pika
gallery-worms-cathedral = Worms Katedrali
