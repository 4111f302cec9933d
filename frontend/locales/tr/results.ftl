challenge-title = Meydan okuma
challenge-unranked = Tıpatıp aynı tahtada oynayacaksın. Tahta sana gönderildiği için oyun sıralama dışı.
challenge-accept = Kabul et
challenge-list = Gönderdiğin meydan okumalar
challenge-none = Henüz yok. Bir oyunu bitirip “Meydan oku” düğmesine bas.
challenge-has-picture = resmin görünüyor
challenge-withdraw = Geri çek

result-play-again = Yeni oyun
result-checking = Sonucun kontrol ediliyor…
result-waiting = Sunucu bekleniyor. Sonucun güvende, daha sonra gönderilecek.

share-copy = Kopyala
share-share = Paylaş
share-picture = Resim olarak paylaş
share-save-picture = Resim olarak kaydet
share-copied = Kopyalandı. İstediğin yere yapıştır.
share-by-hand = Kopyalamak için metni seç.
share-only-here = Bu adres yalnızca bu bilgisayarda çalışır. Başka cihazların katılabilmesi için Puzzlebox’ı yerel ağ adresiyle aç.
share-only-nearby = Bu bağlantı yalnızca kendi ağında, örneğin evindeki Wi-Fi ağında çalışır.

challenge-a-friend = Meydan oku
challenge-sent-lead = Bu bağlantıyı arkadaşına gönder, aynı tahtada seni geçmeye çalışsın. Meydan okumanı Profil sayfasından geri çekebilirsin.
challenge-picture-ask = Resmin de gönderilsin mi?
challenge-picture-detail = Sen meydan okumayı geri çekene kadar, bağlantıyı açan herkes resmini görür. Göndermezsen arkadaşın aynı tahtayı galeriden bir resimle oynar.
challenge-with-picture = Resmimle gönder
challenge-without-picture = Resmim olmadan

challenge-had-help = Yardım aldığın için bu kez kazanan yok.

replay-back-to-scores = Skorlara dön
replay-play = Oynat
replay-position = Zaman çizgisi
replay-speed = Hız
replay-of = Oyun tekrarı: { $game }

## A result's place. $table is a table's name, such as "Expert · No-guess".

result-rank-personal-best = Kişisel rekor: { $table } tablosunda { $rank }. sıra
result-rank-this-game = Bu oyun: { $table } tablosunda { $rank }. sıra
result-rank-your-best = En iyi sonucun: { $table } tablosunda { $rank }. sıra

## A result that has no place. $reason is one or two whole sentences.

result-unranked = { $result } (sıralama dışı)
result-postponed = { $reason } Sonucun güvende, sunucu hazır olunca gönderilecek.
result-not-accepted = Sunucu bu sonucu kabul etmedi. { $reason }
result-unranked-because = Sıralama dışı. { $reason }
result-time-unranked-because = Süre sıralama dışı. { $reason }
unranked-assisted = İpucu kullanıldı ya da hamle geri alındı.
unranked-played-before = Bu tahta daha önce oynanmıştı.
unranked-given-up = Bu denemeden daha önce vazgeçilmişti.
unranked-sent = Bu tahtayı bir arkadaşın gönderdi.
unranked-forked = Bu oyuna iki ayrı yerde devam edildi.
unranked-long-pause = Oyun bir dakikadan fazla duraklatıldı.
unranked-old-rules = Oyun eski bir sürümde başlatıldı.
unranked-day-closed = O günün tablosu kapandı.
unranked-removed = Site yöneticisi bu skoru tablolardan kaldırdı.
unranked-too-fast = Hamleler elle yapılamayacak kadar hızlıydı.

## Sending and taking a challenge

challenge-from = { $name } sana meydan okuyor: { $game }
challenge-from-friend = Bir arkadaşın sana meydan okuyor: { $game }
challenge-beat = Sen kazandın, { $name } geride kaldı.
challenge-beat-friend = Arkadaşını geçtin.
challenge-level-with = { $name } ile berabere kaldın.
challenge-level-with-friend = Arkadaşınla berabere kaldın.
challenge-ahead = { $name } hâlâ önde.
challenge-friend-ahead = Arkadaşın hâlâ önde.
challenge-their-result = Rakibinin sonucu: { $result }
challenge-tie = Eşitliği süre bozdu: seninki { $yours }, onunki { $theirs }.

game-gift = Fotoğraf yapbozu
game-room = Oda
picture-sent = Fotoğraf
gift-by = Gönderen: { $name }
gift-by-friend = Bir arkadaşından
gift-send-back = Sen de gönder
gift-sender-sees = Gönderen kişi sonucunu ve oyun tekrarını görebilir.
gift-name-hint = Böylece gönderen kişi kimin çözdüğünü bilir.
game-guide-in-room = Odada süre durdurulamaz; ipucu ve yeni tahta yoktur.
swap-race-note = Her yanlış takas sürene { $seconds } saniye ekler.
slide-numbers-short = Numaralar
