## Links

help-link = Make a link that holds a whole position, for the referee in a browser
help-link-shot = Open the link on this shot
help-link-move = Open the link on this move
help-link-site = The address at which the site is hosted
link-no-site = “{ $given }” is no web address. It should look like https://example.org/coverline/
link-no-position = This link holds no position. Copy all of it, with what follows the #.
link-damaged = This link is cut short or damaged. Ask for it again, and copy all of it.
link-newer = This link is from a newer Coverline. Update the program, or load the page again while online.
link-too-large = This position is too large for a link: a map may take { $most } MB at most.
link-map-unusable = The map in this link can’t be used: { $cause }
link-item = Share as a link…
link-heading = Share as a link
link-site = Address of the site
link-site-hint = A link opens in the browser’s Coverline, so it needs the address at which that is hosted.
link-code = QR code of the link
link-contents = The link holds the map, the figures and the question. It reaches no server. Pictures and cards stay here.
link-no-code = This position is too large for a QR code. The link still holds it.
link-copy = Copy the link
link-copied = Copied
link-close = Close

## The backup

backup-make = Back up everything…
backup-restore = Restore a backup…
backup-heading = Back up maps, pictures, cards, squads and games
backup-choose = Choose a backup
backup-packing = Packing the backup…
backup-restored = The backup is restored, with its cards and squads. Maps added: { $maps }. Games added: { $games }. Nothing was replaced.
backup-left-out = Part of the backup was left out: { $cause }
backup-too-large = A backup may hold at most { $most } MB, in { $files } files.
backup-damaged = This backup is cut short or damaged.
backup-is-none = This zip file is no Coverline backup.
backup-newer = This backup is from a newer Coverline. Update the program to restore it.
