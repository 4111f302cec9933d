### Glossary. The player is "sen". No suffix ever hangs on an argument, nor does "de/da" or "mi" follow one.
###
### Games: Takas Yapbozu, Kaydırmalı Yapboz, Mayın Tarlası, Kelime Oyunu.
### board: tahta; daily board: günün bulmacası; piece: parça; tile: taş; gap: boşluk; move: hamle;
### level: seviye; run: tur; points: puan; score: skor; table: tablo; unranked: sıralama dışı;
### streak: seri; challenge: meydan okuma; replay: oyun tekrarı; hint: ipucu; solver: çözücü;
### picture: resim; link: bağlantı; to link devices: eşleştirmek; server: sunucu; offline: çevrim dışı.
### par: hedef; mistake: hata; Relaxed: Rahat; Guide (the faint picture): Kılavuz; share: paylaşmak;
### a day's table: günün tablosu; crop: kırpılan alan; shape: biçim.
### group: grup; owner: yönetici; room: oda; round: tur; leader: lider; gift: fotoğraf yapbozu.
### Minesweeper: cell: kare; reveal: açmak; covered: kapalı; flag: bayrak; mine: mayın; safe: güvenli;
### touches: komşu; no-guess: tahminsiz.
### A hint's marks: circled: halkalı; boxed: çerçeveli; ticked: tikli; dotted: noktalı; red: kırmızı.
### A count follows the mark: "noktalı 2 kare", since "2 noktalı kare" is also a cell with two dots.

menu = Menü
scores = Skorlar
statistics = İstatistikler
profile = Profil
who-is-playing = Kim oynuyor?
settings = Ayarlar
about = Hakkında
new-game = Yeni oyun
time-left = Kalan süre
start = Başla
time = Süre
moves = Hamle
hint = İpucu
zoom = Büyüt
result = Sonuç
skip = Atla
back = Geri
peek = Göz at
mode = Mod
your-name = Adın
score = Skor
highest-score = En yüksek skor
name = Ad
save = Kaydet
game = Oyun
delete = Sil
cancel = Vazgeç
close = Kapat
try-again = Yeniden dene
replay = Oyun tekrarı
review = Analiz
practice = Antrenman
lessons = Dersler
pause = Duraklat
mode-daily = Günlük
board-position = Satır { $row }, sütun { $column }
stars = 3 üzerinden { $stars } yıldız
