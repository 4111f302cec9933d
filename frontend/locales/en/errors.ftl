### What went wrong, and what to do. An "error-" message is named after a code or a reason in docs/api.md,
### or after a fault that the app finds itself.

## Moves and forms that the rules refuse

rule-not-possible = That move cannot be made.
rule-game-over = The game is over.
rule-control-characters = Tabs, line breaks and other control characters cannot be used.
rule-invisible = That would be invisible. Use at least one letter, digit or symbol.
rule-too-long = That is too long: use at most { $most } characters.
rule-not-shuffled = Shuffle the picture first.
rule-nothing-in-place = No piece is in its place yet. Shuffle again.
rule-level-finished = This level is finished.
rule-piece-locked = That piece is in its place and locked.
rule-not-the-start = Start at the marked cell.
rule-flagged = Take the flag away first.
rule-already-revealed = That cell is already revealed.
rule-start-is-safe = The first cell is always safe.
rule-nothing-around = Nothing is left to reveal around that number.
rule-flags-do-not-match = A number opens its neighbours when it has as many flags around it.
rule-nothing-revealed = Reveal a cell first.
rule-rows = A board has 1 to { $most } rows.
rule-columns = A board has 1 to { $most } columns.
rule-one-cell = A board needs at least two cells: a mine and a safe one.
rule-no-mines = A board needs at least one mine.
# $most counts mines.
rule-too-many-mines = The first cell is always safe, so this board holds at most { $most }.
rule-too-small-for-difficulty = This difficulty needs a board of at least { $least } cells.

## The connection and the server

error-unknown = The server could not do that. Reload the page and try again.
error-unreachable = The server cannot be reached. Check your connection and try again.
error-garbled = The server did not answer properly. Try again in a moment.
error-interrupted = The connection broke off. Check it and try again.
error-too-slow = The connection is too slow. Check it and try again.
error-unavailable = The server cannot do that just now. Try again in a moment.
error-internal = Something went wrong on the server. Try again.
error-rate-limited = There have been too many tries from your network. Wait a minute.
error-cross-origin = The server took this for a request from another site. Tell whoever runs it.
error-too-large = That is too large for the server.
error-proxy-limit = That is over the size limit of a proxy in front of the server, which is often 1 MB. Choose a smaller file, or ask the host to raise the limit.
error-storage-full = The server’s storage is full. Tell whoever runs it.
error-stored-too-much = Your network has stored as much as it may for now. Try again in a few hours.
error-too-many-games = Your games have filled your share of the server. Tell whoever runs it.
error-not-found = There is nothing at this address.

## Players

error-bad-name = That name cannot be used. Choose another.
error-bad-location = That location cannot be used. Choose another.
error-player-deleted = This player's data has been deleted.
error-other-player = This browser has changed its player. Reload the page.
error-wrong-code = That code is wrong, used or expired. Make a new one on the other device.
error-address-too-long = This site's address is too long for a QR code.

## Games and results

error-future-day = That day has not begun yet. Check this device's clock.
error-too-many-saves = The server has no room for more unfinished games. Finish or delete some.
error-too-many-versions = This game has too many versions.
error-id-taken = Another player's game has this id.
error-unknown-game = The server does not know this game.
error-illegal = The game has a move that the rules do not allow.
error-forged = The game's board is not the one that was dealt.
error-unfinished = This game is not finished, so it has no score yet.
error-play-first = This is a daily board. Play it first, then watch others.
error-no-replay = There is no such replay.
error-unreadable-replay = This replay cannot be shown. Reload to get the latest version of Puzzlebox.
error-no-result = You have no such result.
error-score-removed = The site's operator removed this score, so it cannot be sent.
error-no-challenge = This challenge has been withdrawn, or its link is incomplete.

## Pictures. $format is a file format's name, such as JPEG.

error-busy = The server is busy with other pictures. Try again in a few seconds.
error-no-room-for-pictures = The server has no room for more pictures. You can still play with those that it has.
error-pictures-too-large = Your pictures take { $most } MB, which is the limit. Delete some to add another.
error-uploads-off = This server takes no pictures of your own. Choose one from the gallery.
error-quota = You have { $most } pictures, which is the limit. Delete one to add another.
error-no-picture = There is no such picture. It may have been deleted.
error-upload-expired = That upload has expired. Add the picture again.
error-bad-crop = The crop must lie inside the picture.
error-crop-empty = The crop has no width or no height. Choose a larger part.
error-crop-outside = The crop reaches beyond the picture. Move it inside.
error-crop-shape = The crop is too long and narrow. It can be at most twice as long as it is wide.
error-empty = That file is empty. Choose a picture.
error-not-a-picture = That is not a picture. Use a JPEG, PNG, WebP, GIF, HEIC, TIFF or BMP file.
error-other-kind =
    { $kind ->
        [pdf] That is a PDF document, not a picture that can be used here.
        [photoshop] That is a Photoshop document, not a picture that can be used here.
        [zip] That is a ZIP archive or an office document, not a picture that can be used here.
        [raw] That is a camera's raw file, not a picture that can be used here.
        [video] That is a video, not a picture that can be used here.
        [jpeg_2000] That is a JPEG 2000 file, not a picture that can be used here.
        [jpeg_xl] The server does not read JPEG XL pictures.
       *[other] That is not a picture that can be used here.
    } Save it as a JPEG or PNG and add that.
error-needs-browser = The server does not read that kind of { $format } picture. Save it as a JPEG or PNG and add that.
error-unsupported = This kind of { $format } file cannot be read. Save it as an ordinary JPEG or PNG and add that.
error-cut-short = That { $format } file is cut short: its end is missing. Download or export it again.
error-damaged = That { $format } file is damaged and cannot be read. Download or export it again.
error-unreadable = That picture could not be read. Save it as a JPEG or PNG and add that.
error-file-too-large = This file is over 30 MB. Choose a smaller copy of the picture.
error-too-many-bytes = That file is too large: the limit is { $megabytes } MB.
error-too-many-pixels = That picture is too large at { $width } × { $height } pixels: the limit is 120 megapixels, and 65,535 pixels a side.
error-over-budget = That picture is too large for the server's memory. Scale it down and add it again.
error-scrambled = This browser’s privacy settings do not let it convert the picture. Save it as a JPEG or PNG and add that.
error-bad-svg = That SVG file is damaged or cut short, or has nothing in it to draw. Download or export it again.
error-bad-avif = This browser cannot read that AVIF picture. Save it as a JPEG or PNG and add that.
error-bad-jpeg-xl = This browser cannot read that JPEG XL picture. Save it as a JPEG or PNG and add that.
error-cut-jpeg-xl = That JPEG XL file is cut short or damaged. Download or export it again.

## Links to pictures

error-bad-link = That is not a web address. Paste a link such as https://example.com/photo.jpg.
error-link-scheme = Only http, https and data links can be used. For a file on your device, choose the file.
error-link-private = That link leads to a private address, which this server does not fetch from.
error-link-unknown-host = No site with that name was found. Check the link's spelling.
error-link-unreachable = That site could not be reached. Check the link, or try again later.
error-link-certificate = That site's security certificate is not valid, so nothing was fetched from it.
error-link-not-found = The picture was not found at that link. It may have been moved or removed.
error-link-forbidden = That site has forbidden fetching the picture. Save it to your device and add the file.
error-link-limited = That site is limiting downloads: it answered “too many requests” (HTTP 429). Save the picture to your device and add the file.
error-link-status = That site answered with an error (HTTP { $status }). Try again later.
error-link-too-slow = That site is too slow to send the picture. Save it to your device and add the file.
error-link-redirects = That link redirects too many times. Open it and copy the address where it ends.
error-link-failed = The download was cut short by the other site. Try again.
error-link-is-page = That link is a web page, not a picture. Right-click or long-press the picture, choose “Copy image address”, and paste that.
error-link-needs-browser = That link is an { $format } picture, which only your browser can read. Save it and add the file.
error-link-over-budget = That picture is too large for the server's memory. Save it and add the file.
