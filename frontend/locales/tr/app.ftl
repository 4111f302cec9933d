app-home = Ana sayfa
host-title = Yönetim
app-not-found = Bir parça eksik
app-not-found-detail = Bu adreste bir sayfa yok. Adres yanlış ya da eksik yazılmış olabilir.
app-to-the-games = Oyunlara dön

state-loading = Yükleniyor…

offline-preparing = Çevrim dışı oynayabilmen için oyunlar indiriliyor…
offline-ready = Çevrim dışı da oynayabilirsin
offline-impossible = Puzzlebox burada sunucusu olmadan açılamaz. Çevrim dışı oynamak için https adresi ve gizli olmayan bir pencere gerekir.

home-title = Ne oynayalım?
home-lead = Her gün oynanacak küçük, adil oyunlar. Hesap yok, reklam yok, kaybolan oyun yok.
home-any-time = İstediğin zaman oyna
home-play = Oyna
home-continue = Devam
home-unfinished = Yarım kalan oyunlar
home-nothing-to-continue = Ara verdiğin oyunlar seni burada bekler.

settings-general = Görünüm ve ses
settings-theme = Tema
settings-effects = Ses efektleri
settings-effects-hint = Tüm oyunlarda hamlelere ve sonuçlara hafif sesler eşlik eder.

## The language

language-name = Türkçe
settings-language = Dil
settings-language-automatic = Otomatik
settings-language-not-loaded = Bu dil yüklenemedi. Yeniden bağlandığında görünecek.
settings-theme-system = Sistem
settings-theme-light = Açık
settings-theme-dark = Koyu

## The page around the app. These take no arguments.

page-description = Kendi fotoğraflarından yapbozlar, tahminsiz Mayın Tarlası ve üç dakikalık bir kelime oyunu. Hesap yok, takip yok.
page-manifest = Yapbozlar, Mayın Tarlası ve Kelime Oyunu. Hesap yok, takip yok.
page-needs-scripts = Puzzlebox için JavaScript ve WebAssembly gerekiyor. İkisini de açıp sayfayı yenile.
page-stopped = Puzzlebox durdu
page-stopped-detail = Yüklenemedi ya da bir hata oluştu. Kayıtlı oyunların güvende. Bağlantını kontrol et, devam etmek için sayfayı yenile.
page-reload = Sayfayı yenile
page-too-old = Bu tarayıcı Puzzlebox için çok eski
page-too-old-detail = Tarayıcını güncelle ya da bu sayfayı başka bir tarayıcıda aç. Puzzlebox için en az Safari 16 (iOS 16), Chrome 108 ya da Firefox 121 gerekir. WebAssembly de açık olmalı.

home-together = Birlikte oyna
gifts-title = Fotoğraf gönder
groups-title = Gruplar
rooms-title = Canlı odalar
