### The about page.

about-lead = Puzzlebox is free software under the MIT licence. Anyone can run their own.
about-privacy = The privacy promise
about-credits = Credits and licences
about-pictures = Gallery pictures
about-cropped = All are cropped square and resized.
about-word-notices = Word list notices
about-font-licence = Typeface licence
about-public-domain = Public domain

## Longer texts, in HTML. Keep the tags, and the letters of keys.

about-privacy-html =
    <ul>
    <li><b>No account, no tracking, no adverts.</b> The app talks to its own server and to nobody else, and asks for no permission.</li>
    <li><b>One cookie.</b> It holds a random token, so that the server knows which games are yours. It is set when you first play.</li>
    <li><b>Your photos stay yours.</b> Only you and whoever runs this server see them, unless you send one as a puzzle or with a challenge, or choose it for a room. Their location and camera data are removed.</li>
    <li><b>What is public:</b> the name and location that you choose to give, with your ranked scores and their replays.</li>
    <li><b>Groups and rooms are private.</b> Only those with the link or the code get in. They see your name and how you did, and so does whoever sent you a photo puzzle.</li>
    <li><b>You can leave.</b> Download or delete everything on your <a href="/profile">profile page</a>. The server keeps only a hash of your random id and token, to tell your other browsers to delete their copies.</li>
    </ul>
    <p>The server replays each game before it lists the score. That proves that the game was legal, not that a person played it.</p>

about-credits-html =
    <ul>
    <li>Minesweeper’s modes and statistics are modelled on <a href="https://github.com/SecUSo/privacy-friendly-minesweeper" rel="noreferrer">Privacy Friendly Minesweeper</a> by the SECUSO research group (<a href="https://secuso.org" rel="noreferrer">secuso.org</a>).</li>
    <li>The word list is built from SCOWL, by Kevin Atkinson and its many contributors. Most definitions come from WordNet, © Princeton University, and the rest were written for Puzzlebox. Word frequencies come from <a href="https://github.com/rspeer/wordfreq" rel="noreferrer">wordfreq</a> by Robyn Speer, under <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">CC BY-SA 4.0</a>.</li>
    <li>The typeface is Nunito, by the Nunito Project Authors, under the SIL Open Font License 1.1.</li>
    <li>The paintbrushes picture is under <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">CC BY 4.0</a>.</li>
    <li>The server’s JPEG encoder is based in part on the work of the Independent JPEG Group.</li>
    <li>Drawings, sounds and music were made for Puzzlebox.</li>
    </ul>
