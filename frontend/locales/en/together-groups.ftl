### Groups. Whoever has made one, or was handed it, is its owner.

group-lead = A private table for your family, class or friends. The daily boards earn its points.
group-list = Your groups
group-new = Start a group
group-name = Name of the group
group-name-example = For example Family, or Class 5b
group-create = Make the group
group-how-to-join = To join somebody else’s group, open the link that they send you, or scan its QR code.
group-invitation = An invitation
group-invited = You are invited to { $group }
group-join-lead = Its members see your name and your results, and you see theirs. You can leave at any time.
group-played-today = Played today: { $played } of { $members }
group-week = Today and this week
# The head of a narrow column with this week's points.
group-week-points = Week
group-rule = Each daily board that you play earns 2 points. On each board, the group’s best three get 3, 2 and 1 extra points.
group-not-played = Not played
group-place = Number { $place }
group-scores = The group’s scores
group-gifts = Photo puzzles
group-send = Send a photo to the group
group-winners = Winners of past weeks
group-invite = Invite people
group-link-lead = Anybody with this link or QR code can join.
group-manage = Manage the group
group-changed = Changes saved.
group-hand-over = Hand over
group-hand-over-ask = Hand the group over?
group-hand-over-detail = { $name } manages it from now on. You stay a member.
group-remove-ask = Remove this member?
group-remove-detail = { $name } no longer sees the group. Renew the link too, if they are not to come back.
group-renew = Renew the link
group-renew-ask = Renew the link?
group-renew-detail = The old link and QR code stop working. Everybody who has joined stays.
group-delete = Delete the group
group-delete-ask = Delete the group?
group-delete-detail = The table, the list of winners and the photo puzzles are deleted for all members. Their own scores stay.
group-leave = Leave the group
group-leave-ask = Leave the group?
group-leave-detail = { $name } leaves the group, and needs its link to come back.
group-leave-owner = Another member manages it from then on. To choose who, hand it over first.
group-leave-last = You are its last member, so the group is deleted.
group-members =
    { $members ->
        [one] One member
       *[other] { $members } members
    }
group-won-week = Week of { $date } · { $points } points
