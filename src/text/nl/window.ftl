## Starting

window-no-display = Coverline vindt geen beeldscherm en kan zijn venster niet openen. De opdrachten hebben er geen nodig: zie "coverline --help".
window-no-opengl = Het venster van Coverline heeft OpenGL nodig, en dat start niet ({ $cause }). De opdrachten hebben het niet nodig: zie "coverline --help".
window-not-built = Deze Coverline is zonder venster gebouwd. Zie "coverline --help" voor de opdrachten.

## Menus and commands

menu-file = Bestand
menu-maps = Kaarten
menu-view = Beeld
menu-recent = Recent
menu-language = Taal
language-system = Zoals het systeem
command-help = Help
menu-theme = Thema
menu-text-size = Tekstgrootte
theme-dark = Donker
theme-light = Licht
mode-referee = Arbiter
mode-edit = Bewerken
mode-game = Spel
command-new = Nieuwe kaart…
command-open = Openen…
command-save = Opslaan
command-save-as = Opslaan als…
command-quit = Afsluiten
command-undo = Ongedaan
command-redo = Opnieuw
command-copy-position = Stelling als tekst kopiëren
command-paste-position = Stelling plakken
command-zoom-in = Inzoomen
command-zoom-out = Uitzoomen
command-fit = Passend in het venster
command-turn-view = Beeld draaien
view-fit = Passend
view-turn = ⟳ Draai
shortcut = Sneltoets: { $key }
board = Bord
cancel = Annuleren
dismiss = Sluiten

## Files

document-untitled = Naamloze kaart
title-modified = { $title }*
picker-path = Pad van het bestand
picker-open = Openen
picker-save = Opslaan
picker-replace = Vervangen
picker-exists = Er bestaat al een bestand met die naam.
picker-all-files = Alle bestanden
picker-folder = Pad van de map
picker-browse = Bladeren…
picker-with-the-system = Kies het bestand in het venster van het systeem.
answer-first = Rond eerst het geopende dialoogvenster af, of annuleer het.
title-cards = Jouw statkaarten
preferences-unusable = { $file }: de waarde van { $keys } is onbruikbaar, dus de standaardwaarde geldt. De andere voorkeuren blijven.
open-heading = Een bestand openen
save-heading = De kaart opslaan
saved = Opgeslagen als { $file }.
save-failed = { $cause } Je werk is nog open: probeer het opnieuw, of zet het ergens anders.
position-copied = De stelling staat als tekst op het klembord.
paste-failed = Op het klembord staat geen kaart. { $cause }
new-heading = Nieuwe kaart
new-width = Breedte
new-height = Hoogte
new-hint = In vakken, tot { $most } in elke richting. De gedrukte kaarten zijn 34 bij 22.
new-create = Maken
unsaved-heading = Wijzigingen opslaan?
unsaved-body = "{ $title }" heeft wijzigingen die niet zijn opgeslagen.
unsaved-save = Opslaan
unsaved-discard = Niet opslaan
unfinished-heading = Dit is nog niet af
unfinished-tracing = Het overtrekken, met jouw hoeken en correcties, is nog geen kaart. Het zou verloren gaan.
unfinished-squad = De teambouwer bevat een statkaart die niet is opgeslagen, een lijst die niet is gebruikt, of onbeantwoorde vragen. Die zouden verloren gaan.
unfinished-export = De export is nog niet weggeschreven.
unfinished-stay = Ga ernaar terug
unfinished-give-up = Geef het op
leaving-writing = Je laatste wijzigingen worden weggeschreven.
leaving-wait = Wachten
leaving-hurry = Niet wachten
changed-heading = Het bestand is gewijzigd
changed-body = Iets anders heeft naar "{ $title }" geschreven sinds je het opende. Bij overschrijven gaan die wijzigingen verloren.
changed-copy = Als kopie opslaan…
changed-overwrite = Overschrijven
recovery-heading = Er is niet-opgeslagen werk gevonden
recovery-body = Coverline sloot voordat "{ $title }" was opgeslagen. De wijzigingen zijn bewaard.
recovery-restore = Herstellen
recovery-discard = Weggooien
recovery-later = Volgende keer vragen
recovery-unreadable = Deze automatische kopie is beschadigd, of komt van een nieuwere Coverline.

## The referee

tool-shoot = Schieten
tool-move = Verplaatsen
drop-rebels = + Rebel
drop-imperials = + Imperium
what-if = Stel dat…
field-label-or-square = { $label } is hier het karakter op { $at }. Klik op het vak { $label } als je dat bedoelt.
what-if-note = Stel dat het op { $at } stond. De deuren blijven zoals ze zijn.
field-attacker = Aanvaller
field-target = Doel
field-from = Van
field-to = Naar
swap = Wissel
prompt-attacker = Klik op de aanvaller: een karakter of een leeg vak. Of typ hierboven zijn vak.
prompt-target = Wijs een doelwit aan om de uitspraak te zien. Klik om die vast te zetten.
prompt-mover = Klik op het karakter dat beweegt, of op een leeg vak.
prompt-destination = Wijs een vak aan om de route te zien. Klik om die vast te zetten.
hint-attacker = Klik op een aanvaller. Sleep een karakter om het te verzetten; rechtsklik wijzigt het.
hint-target = Klik op een doelwit om de uitspraak vast te zetten.
hint-mover = Klik op het karakter dat beweegt.
hint-destination = Klik op een vak om de route vast te zetten. Shift-klik geeft een tussenpunt.
hint-make-move = Klik nog eens op hetzelfde vak om te verplaatsen.
hint-drop = Klik op vakken om karakters neer te zetten. Escape stopt.
hint-what-if = Klik op het vak waar je het karakter wilt proberen.
hint-carrying = Laat los om het karakter neer te zetten. Escape zet het terug.
hint-door = { $status } Klik voor auto, open of dicht.
corners = Vanuit hoek
corner-clear = Hoek { $corner } is vrij.
corner-obstructed = Vanuit hoek { $corner }: { $obstacles }.
enemies = Vijanden
enemy-unseen = niet in zicht, afst. { $range }
enemy-cover = dekking, afst. { $range }
enemy-clear = geen dekking, afst. { $range }
make-move = Verplaats
add-waypoint = Van hier verder
add-waypoint-tip = Maakt van het vastgezette vak een tussenpunt. Shift-klik op het bord doet hetzelfde.
waypoints = Via { $squares }
remove-waypoint = Laatste weghalen
waypoint-impossible = Geen route loopt over { $at }.
safer-path = { $count ->
    [0] Veiliger route: kost { $cost }, geen aanval
    [one] Veiliger route: kost { $cost }, één aanval
   *[other] Veiliger route: kost { $cost }, { $count } aanvallen
}
anothers-turn = Een ander karakter is verplaatst. Beëindig eerst die beurt.
move-goes-on = De kosten tellen door vanaf { $from }: deze beurt is al { $cost } gebruikt.
end-turn = Einde beurt
mid-turn = Deuren blijven zoals ze zijn tot de beurt eindigt.
add-rebel-at = Rebel op { $at }
add-imperial-at = Imperium op { $at }
too-many-figures = Op een kaart passen hoogstens { $most } karakters.
figure-section = { $figure } wijzigen
figure-name = Naam
figure-stands-at = Staat op
figure-remove = Karakter weghalen
figure-other-abilities = Ook: { $abilities }
doors-section = Deuren
doors-from-corners = Een karakter bij de hoek opent de deur
door-auto = auto: dicht
door-auto-open = auto: open
door-open = open
door-closed = dicht
door-through-figure = Een deur kan niet door een karakter heen sluiten en staat daarom weer op auto.
