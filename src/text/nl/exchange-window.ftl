## Menus

exchange-trace = Een foto overtrekken…
exchange-import = Universal VTT importeren…
exchange-export = Afdrukken of exporteren…
exchange-remove-picture = De afbeelding van de kaart halen
exchange-copy = Kopieer beeld
exchange-copy-tip = Kopieert het bord met de uitspraak als afbeelding, om in een bericht te plakken.
exchange-copied = Het bord staat als afbeelding op het klembord.
exchange-copy-failed = Het klembord nam de afbeelding niet aan. Exporteer haar als PNG.

## Long work

job-heading = Een ogenblik
job-reading = { $file } wordt gelezen…
job-saving = { $file } opslaan…
job-failed = Het werk is gestopt door een fout in Coverline. Je kaart is zoals ze was.

## The picture under the map

underlay-opacity = Afbeelding
underlay-missing = De kaart wordt zonder afbeelding getoond. { $cause }
underlay-retry = De afbeelding opnieuw laden

## Tracing: the corners

trace-choose = Kies een foto of een scan
trace-unfinished = Maak het overtrekken eerst af, of annuleer het.
corners-heading = 1. Controleer het raster
corners-found = Het raster is gevonden. Liggen de lijnen op de gedrukte?
corners-no-grid = In de afbeelding is geen raster gevonden. Waar liggen de hoeken, en hoeveel vakken heeft het?
corners-take-size = Maak er { $width } bij { $height } van
corners-help = Sleep de vier handvatten naar de hoeken van het gedrukte raster. Met Shift sleep je nauwkeuriger.
    .finger = Sleep de vier handvatten naar de hoeken van het gedrukte raster. Langzaam slepen is nauwkeuriger, en met twee vingers zoom je.
corners-size = Grootte in vakken
corners-pixels = Hoeken in pixels
corners-top-left = Linksboven
corners-top-right = Rechtsboven
corners-bottom-right = Rechtsonder
corners-bottom-left = Linksonder
corners-handle = Handvat { $number }
corners-turn = ⟳ De poster ligt dwars
corners-turn-tip = Maakt van de volgende hoek die linksboven.
corners-trace = Omlijningen overtrekken
corners-by-hand = Of gebruik alleen de afbeelding
corners-blank = Onder een nieuwe, lege kaart
corners-underlay = Onder de open kaart
corners-other-size = De hoeken moeten kloppen, en de grootte moet die van de open kaart zijn: { $width } bij { $height }.

## Tracing: the review

review-heading = 2. Controleer de kaart
review-tracing = De omlijningen worden overgetrokken…
review-accept = Gebruik deze kaart
review-back = Terug
review-unsettled = Er zijn twijfels opengebleven bij { $squares }. Vergelijk de kaart daar met de poster voordat je een uitspraak vertrouwt.
review-nothing-found = Er is geen omlijning gevonden. Ga terug en controleer het raster, of kies hieronder de kleuren.
review-fill = { $count ->
    [one] Maak het afgesloten vak massief
   *[other] Maak de { $count } afgesloten vakken massief
}
review-blink = Verberg de omlijningen
review-tools = Verbeter door te slepen
review-tool = Teken: { $tool }
review-tool-ask = Bekijk
review-hint-edges = Sleep langs de randen. De rechterknop gumt.
    .finger = Sleep langs de randen.
review-hint-squares = Sleep over de vakken. De rechterknop gumt.
    .finger = Sleep over de vakken.
review-doubts = { $count ->
    [0] Er is niets twijfelachtig
    [one] Eén plek is twijfelachtig
   *[other] { $count } plekken zijn twijfelachtig
}
review-previous = ← Vorige
review-next = Volgende →
review-edge = Wat is er { $place } gedrukt?
review-square = Wat is er rond { $at } gedrukt?
review-confirm = ✓ Zoals voorgesteld
review-hint = Klik op een rand of een vak om het te verbeteren.
    .finger = Tik op een rand of een vak om het te verbeteren.
review-hint-pick = Klik op een omlijning in de afbeelding om de kleur over te nemen.
    .finger = Tik op een omlijning in de afbeelding om de kleur over te nemen.
inks-heading = Kleuren en hun betekenis
inks-help = Wordt een kleur gemist of verkeerd gelezen, neem die dan over uit de afbeelding of geef haar een andere betekenis.
inks-meaning = Betekenis van kleur { $number }
inks-pick = Kies
inks-pick-number = Kies kleur { $number }
inks-add = Kies nog een kleur
inks-reset = Herstellen

## Importing

import-heading = Universal VTT importeren
import-objects = De omlijningen van voorwerpen
import-objects-ignore = Weglaten
import-objects-low = Lage voorwerpen
import-objects-walls = Muren
import-portals = Ramen en andere open doorgangen
import-portals-open = Deuren die openstaan
import-portals-door = Deuren
import-portals-wall = Dichtgemetseld
import-outside = De grond buiten de muren is massief
import-bevel = Schuin de trapjes van schuine en gebogen muren af
import-preview = De kaart zoals die wordt
import-picture-kept = Ze komt met haar afbeelding in je bibliotheek.
import-open = De kaart openen

## Exporting

export-heading = Afdrukken of exporteren
export-pdf = PDF, om af te drukken
export-paper = Papier
export-a4 = A4
export-letter = Letter
export-poster = Eén posterpagina
export-sheets = { $count ->
    [one] Eén vel en een plan, met één inch per vak.
   *[other] { $count } vellen en een plakplan, met één inch per vak.
}
export-page = Eén pagina van { $width } bij { $height } mm, met één inch per vak.
export-size = Grootte
export-pixels = Pixels per vak
export-image = De afbeelding wordt { $width } bij { $height } pixels.
export-look = Uiterlijk
export-colour = Kleur
export-low-ink = Weinig inkt
export-dark = Donker
export-outlines = Alleen lijnen
export-show = Tonen
export-grid = Raster
export-names = Namen
export-figures = Karakters
export-picture = Afbeelding
export-marks = Uitspraak en laag
export-go = Exporteren…
export-save = De export opslaan
export-drawing = De kaart wordt getekend…
