### The word game.

words-title = Word game
# One short word, for tabs.
words-short-title = Words
words-tagline = Three minutes, 25 letters. How many words can you make?
words-daily-lead = Three minutes of Classic: make words from 25 letters, and get new letters for those you use. The highest score wins.
# Drawn as tiles: five or six small letters.
words-logo = words
words-skip = Tap or press a key to skip
words-practice = Practice
words-practice-hint = No time limit, and no ranking.
words-language = Language of the words
words-play = Play
words-mute = Mute
words-music = Music
words-music-hint = A quiet tune behind the word game.
words-board = Letter tiles
words-words = Words
words-clear = Clear
words-submit = Submit
words-end = End
words-end-ask = End the game now?
words-end-detail = The words that you have found count.
words-end-yes = End game
words-empty-box = Make a word
words-found = Your words
words-none-yet = The words that you find appear here.
words-no-dictionary = The dictionary could not be loaded. Check your connection and try again.
words-still-loading = The dictionary is still loading.
words-time-up = Time’s up!
words-game-over = Game over
words-best-word = Best word
words-change-mode = Change mode
words-turns = Turn by turn
words-turns-hint = Your word, and the best common words that its board offered. Choose any word for its meaning.
words-last-board = Last board
words-also-there = Also on the board
words-no-words = No words this time.
words-missed-hint = Choose any word for its path and its meaning.
words-show-all = Show them all
words-no-definition = There is no definition of it here.
words-look-up = Look up “{ $word }” in Wiktionary
words-source = From WordNet, by Princeton University, and Puzzlebox’s own glossary
words-own-scores = Word scores
words-nameless = No name yet
words-edit-profile = Edit your profile
words-past = Your games
words-no-games = Finish a game, and its score appears here.
words-public = Everyone’s best
words-games = Games
words-average = Average
words-words-found = Words found

## Modes

words-classic = Classic
words-classic-practice = Classic practice
words-classic-hint = Any tiles, in any order. The letters that you use are replaced.
words-classic-prompt = Choose or type letters, in any order.
words-shuffle = Shuffle
words-path = Path
words-path-practice = Path practice
words-path-hint = Join tiles that touch. The board stays as it is.
words-path-prompt = Drag, tap or type along tiles that touch.
# Turns the board by a quarter.
words-turn = Turn

## Words and points

words-no-tile = There is no free { $letter } on the board.
words-no-tile-on-path = There is no free { $letter } along this path.
# After the apostrophe key, which turns S into Ş or U into Ü.
words-no-twin = There is no free tile for that letter with dots or a hook.
words-too-short = Too short: a word has two letters or more.
words-too-short-for-path = Too short: a word has three letters or more.
words-not-touching = Each tile must touch the one before it.
words-already-found = Already found.
words-not-in-dictionary = Not in the dictionary.
words-not-played = That word could not be played.
words-highest-in = Highest score, { $mode }
words-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
words-scored =
    { $points ->
        [one] { $word }: { $points } point
       *[other] { $word }: { $points } points
    }
words-summary =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } from { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
words-missed =
    { $words ->
        [one] { $words } common word that you missed
       *[other] { $words } common words that you missed
    }

## Spoken by screen readers

words-seconds-left = { $seconds } seconds left
words-tile =
    { $points ->
        [one] { $letter }, { $points } point. { $position }
       *[other] { $letter }, { $points } points. { $position }
    }

## Longer texts, in HTML. Keep the tags, and the letters of keys.

words-guide-html =
    <p>Make as many words as you can in three minutes. A word counts once, and scores the numbers on its tiles.</p>
    <ul>
    <li><b>Classic:</b> choose any tiles in any order, two letters or more, and press <b>Submit</b>. Those tiles get new letters. Choose a tile again to take it out of the word.</li>
    <li><b>Path:</b> three letters or more, and each tile touches the one before it, at a side or a corner. Drag and let go, or tap and submit. The board stays, and <b>Qu</b> is one tile.</li>
    </ul>
    <p>Names and abbreviations do not count. Each language has its own tiles and scores.</p>
    <ul>
    <li><b>English:</b> plurals, other endings, and British and American spellings count.</li>
    <li><b>German:</b> all endings count. Ä, Ö and Ü have tiles, and ß is played as SS.</li>
    <li><b>Turkish:</b> words count as a dictionary lists them, without suffixes. I and İ are different tiles, and â, î and û are played as A, İ and U.</li>
    </ul>
    <p>If your keyboard lacks Ä, Ç, Ğ, I, Ö, Ş or Ü, type the plain letter, or in German ae, oe and ue. Enter takes the tiles that make a word.</p>
    <h3>Keys</h3>
    <dl class="keys">
    <dt><kbd>A</kbd>–<kbd>Z</kbd></dt><dd>Add a letter</dd>
    <dt><kbd>'</kbd></dt><dd>Change the last letter: S to Ş, U to Ü, İ to I</dd>
    <dt><kbd>Enter</kbd></dt><dd>Submit</dd>
    <dt><kbd>Backspace</kbd></dt><dd>Take the last letter back</dd>
    <dt><kbd>Esc</kbd></dt><dd>Clear</dd>
    <dt><kbd>Arrows</kbd></dt><dd>Move over the board</dd>
    <dt><kbd>Space</kbd></dt><dd>Choose a tile, or let it go</dd>
    <dt><kbd>/</kbd></dt><dd>Shuffle or turn the board</dd>
    <dt><kbd>Pause</kbd></dt><dd>Pause</dd>
    </dl>

## On the about page

words-german-notices = German word list notices
words-turkish-notices = Turkish word list notices
words-credits-html = <p>The German words come from the <a href="https://github.com/enz/german-wordlist" rel="noreferrer">German word list for word games</a> (CC0), checked against Wiktionary. The Turkish words come from <a href="https://github.com/ahmetaa/zemberek-nlp" rel="noreferrer">Zemberek</a>, by Ahmet A. Akın and Mehmet D. Akın (Apache 2.0), checked against hunspell-tr. Both dictionaries use wordfreq, and are under <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a>.</p>
