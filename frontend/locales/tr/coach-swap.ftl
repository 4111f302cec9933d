### What the coach says of the swap puzzle.

advice-swap-mistakes = Takastan önce parçanın kenarlarına bak: { $swaps } takastan { $mistakes } tanesi hiçbir parçayı yerine oturtmadı.
advice-swap-searches = Bir parçayı bulmak zorsa önce daha kolay bir yeri doldur: uzun arayışların toplam { $seconds } saniye sürdü.
moment-swap-mistake = Satır { $row }, sütun { $column } için yanlış parçayı seçtin.
moment-swap-search = Satır { $row }, sütun { $column } için doğru parçayı { $seconds } saniye aradın.
moment-swap-way = Oraya ait parça şurada: satır { $row }, sütun { $column }.
drill-fill = İşaretli yere ait parçayı bul ve oradakiyle takas et.

## A review's pictures

review-pace-swap = Yerine konan parçalar.
review-swap-board = { $size } tahta
review-swap-times = Süre nereye gitti: bir yer ne kadar aydınlıksa onu doldurman o kadar uzun sürdü.
review-swap-slowest = En çok zaman alan yerler:
review-swap-no-mistakes = Yok.
review-swap-put = Koyduğun
review-swap-belongs = Doğrusu
