### The page of whoever runs the server. Commands and settings stay as they are.

host-lead = Invite others, see that all is well, and keep it decent.
host-link-spent = This link no longer works
host-link-spent-detail = A host’s link works once, within a day. For a new one, run “puzzlebox host-link” on the server.
host-no-database = The server cannot reach its database, so nothing is being saved. Its log has the cause.

## How others get here

host-invite = Invite others
host-invite-lead = Others scan the code with a phone’s camera, or type the address.
host-other-address = Choose another address
host-address-fails = They must be in the same network, and the firewall must let them in. In a container, set PUBLIC_URL to the machine’s own address.
host-closed = Only this computer can open Puzzlebox. To let in the other devices of your network, stop it and start it like this:
host-closed-then = Setting HOST=0.0.0.0 does the same. Then reload this page: it shows a code to scan.
host-no-network = This computer is in no network that others could use. Connect it to your Wi-Fi, and reload this page.
host-public-url-is-local = PUBLIC_URL is an address that only this computer can open. Set it to the one that others use.

## Storage. $used, $limit, $free, $games and $pictures are sizes: “12 MB”.

host-storage = Storage
host-kilobytes = { $number } KB
host-megabytes = { $number } MB
host-gigabytes = { $number } GB
host-used = { $used } used, with no limit set
host-used-of = { $used } of { $limit } used
host-disk = The disk has { $free } free.
host-writes-work = Saving works.
host-writes-fail = Saving fails. Games wait in the players’ browsers until it works again. The database says:
host-full = The limit is reached, so new games wait in the players’ browsers. Remove pictures or players, or raise STORAGE_LIMIT_MB.
host-pictures-fit = There is room for more pictures.
host-pictures-full = New pictures are refused, to leave room for games. Remove some below.
host-uploads-off = Uploads are off: players use the gallery.
host-backup = Download a backup
host-backup-lead = It holds everybody’s games and private pictures, so keep it safe.

## The lists

host-lists = What players have added
host-names = Names
host-texts = Messages
host-pictures = Pictures
host-scores = Top scores
host-players = Most stored
host-nothing = Nothing here yet.
host-in-profile = In a profile, with no ranked game
host-sent = Sent a photo: “{ $message }”
host-sent-silently = Sent a photo without a message
host-in-group = In the group “{ $group }”
host-in-room = In room { $code }
host-place = { $table }: place { $place }
host-figure = { $label }: { $value }
host-stores = Games { $games }, pictures { $pictures }

## Changing and removing

host-manage = Rename or remove: { $name }
host-rename = Rename
host-hide = Hide the name
host-rename-lead = The name changes everywhere, and this player cannot take it again. Hiding it also clears their location.
host-renamed = The name was changed.
host-hidden = The name is hidden.
error-no-such-name = That player no longer has this name. Reload the page.
host-remove-ask = Remove it for good?
host-removed = Removed.
host-remove-score = Remove the score
host-remove-score-detail = This score leaves every table. Its player keeps the game, unranked.
host-remove-picture = Remove the picture
host-remove-picture-detail = This picture is deleted, also where it was sent to others. Games with it go on with numbered tiles.
host-remove-gift = Remove the message
host-remove-gift-detail = This message is deleted, and its puzzle’s link stops working. The sender keeps the picture.
host-remove-group = Remove the group
host-remove-group-detail = This group is deleted for all its members, with the puzzles that were sent to it. They keep their own games.
host-remove-room = Close the room
host-remove-room-detail = This room closes for everybody in it, and its points are lost.
host-remove-player = Remove the player
host-remove-player-detail = All of this player’s games, scores and pictures are deleted, here and in their browser. So are those of everybody who shares that browser.

## Who may open this page

host-right = Who can open this page
host-right-lead =
    { $browsers ->
        [one] Only this browser.
       *[other] { $browsers } browsers, with this one.
    } To add another, run “puzzlebox host-link” on the server.
host-withdraw-here = Sign out here
host-withdraw-all = Sign out everywhere
host-withdraw-ask = Give up this page?
host-withdraw-detail = To open it again, you need a new link from “puzzlebox host-link”. Your games stay.
host-withdrawn = This browser is no longer the host’s.
