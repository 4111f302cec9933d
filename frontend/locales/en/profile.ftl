### The profile page, and who is playing.

profile-you = You in the tables
profile-location = Location (optional)
profile-location-example = A town or a country
profile-public = Both are shown beside your scores to everyone who plays here.
profile-rename = Put it on my earlier scores too
profile-rename-hint = Only if they are yours. Several people can share this browser.
profile-saved = Your profile is saved.
profile-devices = Play on another device
profile-devices-lead = Link another browser, and your games, statistics and pictures follow you. What it already has is kept.
profile-show-code = Show a code
profile-have-code = Enter a code
profile-code-title = Link another device
profile-code-how = Scan this with the other device, or open Profile there and enter the code. Show it to nobody else.
profile-code-picture = QR code of the link
profile-code-expired = This code has expired. Close this and ask for a new one.
profile-link-title = Link this browser
profile-link-lead = Use only a code from a device of your own: both will then share games, statistics and pictures.
profile-code = Code
# A button: it links this browser.
profile-link = Link
profile-linked = This browser is linked. Your games are on their way.
profile-data = Your data
profile-data-lead = Take everything with you, or remove it all from this server.
profile-no-data = The server holds nothing about you yet.
profile-export = Everything (JSON)
profile-export-scores = Scores (CSV)
profile-delete = Delete my data
profile-delete-ask = Delete all your data?
profile-delete-detail = Your name, saved games, scores, pictures, sent photos and memberships of groups and rooms are removed from the server, from this browser and from linked ones, for everybody who plays in them. This cannot be undone.
profile-delete-yes = Delete everything

people-anonymous = Anonymous
people-add = Somebody else
people-name-hint = Each name has its own scores and statistics. Everyone who plays here can see it.
people-switch = Play under this name
people-no-name = Play without a name
# $time counts down: "9:41".
profile-code-lasts = It works once, for another { $time }.
profile-erased = Your data was deleted from the server, so it is gone from this browser too.
