### Choosing, adding and cropping pictures.

picture-own = Your pictures
picture-gallery = Gallery
picture-no-picture = Numbered tiles
picture-not-loaded = The picture did not load. The tiles show numbers until it does.
picture-gone = This game’s picture was withdrawn or deleted, so the tiles show numbers.
picture-add = Add your own photo
picture-add-hint = Choose, drop or paste one photo or several. Each stays private until you share it.
picture-choose-file = Choose a file
picture-from-link = From a link
picture-link = The picture’s address
picture-link-example = https://example.org/photo.jpg
picture-link-missing = Paste or type an address first.
picture-fetch = Fetch
picture-adding = Adding your picture
picture-uploading = Uploading…
picture-fetching = Fetching the picture…
picture-preparing = Preparing the picture…
picture-converting = Converting the picture…
picture-busy = The server is busy. Trying again…
picture-failed = That did not work
picture-crop = Crop your picture
picture-crop-area = Crop area. Arrow keys move the picture, plus and minus zoom, R turns it.
picture-shape = Shape
# Short names of shapes, beside 4:3 and 16:9.
picture-whole = Whole
picture-square = Square
# Switches between a shape that lies down and one that stands up.
picture-upright = Upright
picture-turn = Turn a quarter
picture-name = Picture name
picture-default-name = My picture
picture-use = Use this picture
picture-saving = Saving…
picture-still-saving = Your picture is still being saved.
picture-resume = Back to cropping
picture-edit-title = Edit picture
picture-delete-ask = Delete this picture?

picture-chosen = Chosen picture: { $name }
# $pieces is 6 or more.
picture-pieces = { $pieces } pieces

## Several photos at once

picture-batch = Adding your photos
# $step is "Uploading…" or the like.
picture-batch-step = Photo { $number } of { $photos }. { $step }
picture-batch-added =
    { $photos ->
        [one] { $photos } photo was added. It is under “Your pictures”.
       *[other] { $photos } photos were added. They are under “Your pictures”.
    }
# Above a list of files, each with its cause.
picture-batch-failed = Added: { $added }. Not added: { $failed }.
picture-batch-done = Done

## Saving and changing. $reason is one or two whole sentences.

picture-unsaved = “{ $name }” is not saved yet.
picture-saved = “{ $name }” was saved. It is under “Your pictures”.
picture-not-saved = Your picture was not saved. { $reason }
picture-not-changed = Your picture was not changed. { $reason }
picture-edit = Rename or delete { $name }
picture-delete-detail =
    { $games ->
        [0] It is removed from the server and from all your devices.
        [one] One saved game uses it. That game will still open, with numbered tiles in place of the picture.
       *[other] { $games } saved games use it. They will still open, with numbered tiles in place of the picture.
    }
warning-small = This picture is small, so its pieces will look blurry. A larger one makes a better puzzle.
warning-plain = This picture is plain, so many pieces look alike and will show their number. One with more detail makes a better puzzle.

## The gallery's titles

gallery-red-panda = Red panda
gallery-citrus = Citrus
gallery-bee = Honey bee
gallery-paintbrushes = Paintbrushes
gallery-cat = Tortoiseshell cat
gallery-bridge = Roebling Bridge
gallery-chenonceau = Château de Chenonceau
gallery-giraffe = Giraffe
gallery-crab = Sally Lightfoot crab
gallery-carcassonne = Carcassonne
gallery-pika = Pika
gallery-worms-cathedral = Worms Cathedral
