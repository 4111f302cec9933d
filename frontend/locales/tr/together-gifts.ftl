gift-lead = Bir fotoğraf seç. Bağlantıyı açan kişi, fotoğrafı ancak parçaları birleştirince görür.
gift-size = Boyut
gift-message = Mesaj (isteğe bağlı)
gift-for = Kimin için?
gift-for-anybody = Bağlantıyı alan herkes
gift-revealed = Fotoğraf da mesajın da yapboz çözülünce görünür.
gift-make = Bağlantı oluştur
gift-list = Gönderdiğin fotoğraflar
gift-from = { $name } sana bir fotoğraf yapbozu gönderdi
gift-from-friend = Biri sana bir fotoğraf yapbozu gönderdi
gift-scrambled = Parçaları karıştırılmış fotoğraf
gift-invitation = Fotoğrafı görmek için yapbozu çöz. Gönderen kişi sonucunu görecek.
gift-see-again = Yeniden bak
gift-ready = Yapbozun hazır
gift-for-link = Sen geri çekene kadar, bağlantıyı alan herkes oynayabilir ve fotoğrafı görebilir.
gift-in-group = Yapboz, grup üyelerinin ana sayfasında görünür. Bağlantıyı yalnızca onlar açabilir.
gift-solvers = Çözenler
gift-no-solvers = Henüz kimse çözmedi. Çözen olunca ana sayfanda görürsün.
gift-new = Yeni
gift-try = Kendin dene
gift-withdraw-ask = Bu yapboz geri çekilsin mi?
gift-withdraw-detail = Bağlantı artık çalışmaz ve sunucu fotoğrafı kimseye göstermez. Fotoğraf, resimlerinin arasında kalır.
gift-withdrawn = Yapboz geri çekildi.
gift-solved-times =
    { $times ->
        [0] Henüz çözülmedi
       *[other] Yapbozun { $times } kez çözüldü
    }
gift-solved-news = Biri yapbozunu çözdü
