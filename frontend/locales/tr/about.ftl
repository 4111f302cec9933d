about-lead = Puzzlebox, MIT lisanslı bir özgür yazılımdır. İsteyen herkes kendi sunucusuna kurabilir.
about-privacy = Gizlilik sözümüz
about-credits = Emeği geçenler ve lisanslar
about-pictures = Galerideki resimler
about-cropped = Hepsi kare biçiminde kırpıldı ve yeniden boyutlandırıldı.
about-word-notices = İngilizce sözlüğün lisansları
about-font-licence = Yazı tipi lisansı
about-public-domain = Kamu malı

## Longer texts, in HTML. Keep the tags, and the letters of keys.

about-privacy-html =
    <ul>
    <li><b>Hesap yok, takip yok, reklam yok.</b> Uygulama yalnızca kendi sunucusuyla iletişim kurar ve hiçbir izin istemez.</li>
    <li><b>Tek bir çerez var.</b> İçindeki rastgele anahtar sayesinde sunucu hangi oyunların senin olduğunu bilir. Çerez, ilk oynadığında oluşturulur.</li>
    <li><b>Fotoğrafların sende kalır.</b> Onları yalnızca sen ve bu sunucunun yöneticisi görebilirsiniz. Başkaları ancak yapboz olarak ya da meydan okumayla gönderdiğin veya bir oda için seçtiğin fotoğrafı görebilir. İçlerindeki konum ve kamera bilgileri silinir.</li>
    <li><b>Herkesin görebildikleri:</b> kendi isteğinle yazdığın ad ve konum, sıralamaya giren skorların ve bu oyunların tekrarları.</li>
    <li><b>Gruplar ve odalar özeldir.</b> Yalnızca bağlantıyı ya da kodu bilenler girebilir. Girenler adını ve sonuçlarını görür. Sana fotoğraf yapbozu gönderen kişi de adını ve o yapbozdaki sonucunu görür.</li>
    <li><b>İstediğin zaman ayrılabilirsin.</b> <a href="/profile">Profil sayfasından</a> her şeyi indirebilir ya da silebilirsin. Sunucuda yalnızca rastgele kimliğinin ve anahtarının özet değeri (hash) kalır; bu da öbür tarayıcılarındaki kopyaların silinebilmesi içindir.</li>
    </ul>
    <p>Sunucu, bir skoru listelemeden önce oyunu baştan oynatır. Bu, oyunun kurallara uyduğunu kanıtlar; bir insanın oynadığını kanıtlamaz.</p>

about-credits-html =
    <ul>
    <li>Mayın Tarlası’nın modları ve istatistikleri için <a href="https://github.com/SecUSo/privacy-friendly-minesweeper" rel="noreferrer">Privacy Friendly Minesweeper</a> örnek alındı. Bu oyunu SECUSO araştırma grubu (<a href="https://secuso.org" rel="noreferrer">secuso.org</a>) geliştirdi.</li>
    <li>Kelime listesi, Kevin Atkinson’ın pek çok kişinin katkısıyla hazırladığı SCOWL’dan derlendi. Tanımların çoğu WordNet’ten (© Princeton Üniversitesi) alındı, kalanı Puzzlebox için yazıldı. Kelime sıklıkları, Robyn Speer’in <a href="https://github.com/rspeer/wordfreq" rel="noreferrer">wordfreq</a> çalışmasından <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a> lisansıyla alındı.</li>
    <li>Nunito yazı tipi (Nunito Project Authors), SIL Open Font License 1.1 lisansıyla kullanıldı.</li>
    <li>Boya fırçaları resmi <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">CC BY 4.0</a> lisanslıdır.</li>
    <li>Sunucunun JPEG kodlayıcısı, kısmen Independent JPEG Group’un çalışmasına dayanır.</li>
    <li>Çizimler, sesler ve müzik Puzzlebox için hazırlandı.</li>
    </ul>
