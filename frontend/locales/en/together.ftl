### What gifts, groups and rooms share: invitations, previews in chat apps, and refusals.

together-join = Join
together-remove = Remove
invite-share = Share the link
# Above a list of the player's groups.
scores-of = Whose scores
scores-everybody = Everybody
preview-title = Puzzlebox: small games for every day
preview-gift = Put the pieces together to see the picture. No account needed.
preview-challenge = You get the very same board. Can you do better?
preview-group = Play the daily boards together, and see who wins the week. No account needed.
preview-room-title = Join the race in room { $code }
preview-room = Everybody plays the same board at once. No account needed.
error-bad-settings = No board can be made with these choices. Try others.
error-bad-message = That message cannot be used. Make it shorter.
error-too-many-codes = Too many wrong codes were tried from your network. Wait a minute.
error-no-gift = This puzzle cannot be opened: it was withdrawn, it is for a group that you are not in, or the link is incomplete.
error-too-many-gifts = You have sent { $most } photos, which is the limit. Withdraw one first.
error-no-group = You are not in this group, or it has been deleted.
error-no-invitation = This link leads to no group. It may have been renewed: ask for the new one.
error-no-member = That person is no longer in the group.
error-not-owner = Only the group’s owner can do that.
error-group-full = This group is full: it has { $most } members.
error-too-many-groups = You are in { $most } groups, which is the limit. Leave one first.
error-no-room = No room has this code. Check it, or ask for a new one: a room closes after a day without play.
error-no-seat = That player is no longer in the room.
error-not-leader = Only the room’s leader can do that.
error-room-full = This room is full: it takes { $most } players.
error-room-locked = This room is locked. Ask its leader to unlock it.
error-removed-from-room = The leader has removed you from this room.
error-too-many-rooms = You are in { $most } rooms, which is the limit. Leave one first.
error-round-under-way = A round is under way. End it first.
error-nobody-racing = Nobody is here to play yet. Show your players the code.
