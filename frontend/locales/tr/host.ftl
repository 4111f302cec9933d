host-lead = Başkalarını davet et, sunucuyu denetle ve düzeni koru.
host-link-spent = Bu bağlantı artık geçerli değil
host-link-spent-detail = Yönetim bağlantısı bir gün içinde ve yalnızca bir kez kullanılabilir. Yenisi için sunucuda “puzzlebox host-link” komutunu çalıştır.
host-no-database = Sunucu veritabanına ulaşamıyor, bu yüzden hiçbir şey kaydedilmiyor. Nedeni sunucunun günlüğünde yazıyor.

host-invite = Başkalarını davet et
host-invite-lead = Diğerleri kodu telefon kamerasıyla tarayabilir ya da adresi yazabilir.
host-other-address = Başka bir adres seç
host-address-fails = Herkes aynı ağda olmalı ve güvenlik duvarı bağlantıya izin vermeli. Konteyner kullanıyorsan PUBLIC_URL ayarına bilgisayarın adresini yaz.
host-closed = Puzzlebox şu anda yalnızca bu bilgisayardan açılabiliyor. Ağındaki diğer cihazlara da açmak için durdur ve şöyle başlat:
host-closed-then = HOST=0.0.0.0 ayarı da aynı işi görür. Sonra bu sayfayı yenile: taranacak kod burada görünür.
host-no-network = Bu bilgisayar başkalarının kullanabileceği bir ağa bağlı değil. Kablosuz ağa bağla ve sayfayı yenile.
host-public-url-is-local = PUBLIC_URL ayarındaki adres yalnızca bu bilgisayarda açılıyor. Diğerlerinin kullandığı adresi yaz.

host-storage = Depolama
host-kilobytes = { $number } KB
host-megabytes = { $number } MB
host-gigabytes = { $number } GB
host-used = { $used } dolu, sınır yok
host-used-of = { $used } / { $limit } dolu
host-disk = Diskte { $free } boş yer var.
host-writes-work = Kaydetme çalışıyor.
host-writes-fail = Kaydetme çalışmıyor. Oyunlar, sorun giderilene kadar oyuncuların tarayıcılarında bekliyor. Veritabanının yanıtı:
host-full = Sınıra ulaşıldı, yeni oyunlar oyuncuların tarayıcılarında bekliyor. Resim veya oyuncu kaldır ya da STORAGE_LIMIT_MB değerini yükselt.
host-pictures-fit = Yeni resimlere yer var.
host-pictures-full = Oyunlara yer kalsın diye yeni resimler kabul edilmiyor. Aşağıdan birkaçını kaldır.
host-uploads-off = Resim yükleme kapalı: oyuncular galeriyi kullanıyor.
host-backup = Yedeği indir
host-backup-lead = Yedekte herkesin oyunları ve özel resimleri var. Güvenli bir yerde sakla.

host-lists = Oyuncuların ekledikleri
host-names = Adlar
host-texts = Mesajlar
host-pictures = Resimler
host-scores = En iyi skorlar
host-players = Yer kullanımı
host-nothing = Burada henüz bir şey yok.
host-in-profile = Profil adı, sıralamada oyunu yok
host-sent = Fotoğraf gönderdi: “{ $message }”
host-sent-silently = Mesajsız bir fotoğraf gönderdi
host-in-group = “{ $group }” grubunda
host-in-room = { $code } odasında
host-place = { $table }: { $place }. sıra
host-figure = { $label }: { $value }
host-stores = Oyunlar { $games }, resimler { $pictures }

host-manage = Adı değiştir ya da kaldır: { $name }
host-rename = Adı değiştir
host-hide = Adı gizle
host-rename-lead = Ad her yerde değişir ve bu oyuncu onu yeniden alamaz. Adı gizlersen oyuncunun konumu da silinir.
host-renamed = Ad değiştirildi.
host-hidden = Ad gizlendi.
error-no-such-name = Bu oyuncu artık bu adı kullanmıyor. Sayfayı yenile.
host-remove-ask = Kalıcı olarak kaldırılsın mı?
host-removed = Kaldırıldı.
host-remove-score = Skoru kaldır
host-remove-score-detail = Bu skor bütün tablolardan çıkar. Oyun, sıralama dışı olarak oyuncuda kalır.
host-remove-picture = Resmi kaldır
host-remove-picture-detail = Bu resim, başkalarına gönderildiği yerlerden de silinir. Onu kullanan oyunlar numaralı taşlarla sürer.
host-remove-gift = Mesajı kaldır
host-remove-gift-detail = Bu mesaj silinir ve yapbozunun bağlantısı artık çalışmaz. Resim gönderende kalır.
host-remove-group = Grubu kaldır
host-remove-group-detail = Bu grup, ona gönderilen yapbozlarla birlikte bütün üyeler için silinir. Üyelerin kendi oyunları kalır.
host-remove-room = Odayı kapat
host-remove-room-detail = Bu oda içindeki herkes için kapanır ve puanları silinir.
host-remove-player = Oyuncuyu kaldır
host-remove-player-detail = Bu oyuncunun bütün oyunları, skorları ve resimleri hem buradan hem de tarayıcısından silinir. Aynı tarayıcıyı kullanan herkesinkiler de silinir.

host-right = Bu sayfayı kimler açabilir
host-right-lead =
    { $browsers ->
        [one] Yalnızca bu tarayıcı.
       *[other] Bununla birlikte { $browsers } tarayıcı.
    } Bir tane daha eklemek için sunucuda “puzzlebox host-link” komutunu çalıştır.
host-withdraw-here = Buradan çıkış yap
host-withdraw-all = Her yerden çıkış yap
host-withdraw-ask = Bu sayfaya erişim kaldırılsın mı?
host-withdraw-detail = Sayfayı yeniden açmak için “puzzlebox host-link” komutuyla yeni bir bağlantı alman gerekir. Oyunların silinmez.
host-withdrawn = Bu tarayıcının yönetim yetkisi kaldırıldı.
