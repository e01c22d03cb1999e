## The help of the commands export, import and trace

help-export = Schrijf een kaart als PDF op ware grootte, PNG, SVG of Universal VTT
help-import = Maak een kaart van een Universal VTT-bestand
help-trace = Maak een kaart van de omlijningen op een foto van een poster
help-output = Het bestand om te schrijven
help-force = Vervang dat bestand als het bestaat
help-paper = Voor een PDF: vellen van dit formaat, of één posterpagina
help-style = Het uiterlijk. Art schildert de kaart in haar decor, of zonder decor als ruimtestation. Bij low-ink en outlines vervalt de afbeelding, en outlines heeft een doorzichtige achtergrond
help-square = De breedte van een vak, voor alles behalve een PDF
help-no-grid = Laat het raster weg
help-no-names = Laat de zones en hun namen weg
help-no-figures = Laat de karakters weg
help-no-picture = Laat de afbeelding onder de kaart weg
help-shot = Teken het bewijs van dit schot
help-uvtt = Een .dd2vtt-, .uvtt- of .df2vtt-bestand
help-objects = Wat de omlijningen van meubels en dergelijke worden
help-open-portals = Wat een doorgang wordt die niet dicht is: een gewone deur, een muur, of een deur die wordt opengehouden
help-outside = Wat de grond buiten de muren wordt
help-bevel = Schuin de trapjes af die van schuine en gebogen muren worden gemaakt
help-photo = Een foto of een scan: JPEG, PNG of WebP
help-size = De grootte van de kaart in vakken. Standaard wordt die in de afbeelding gezocht
help-corners = De hoeken van het raster in pixels, met de klok mee vanaf linksboven. Standaard worden ze in de afbeelding gezocht
help-no-fill = Laat kleine afgesloten ruimtes vloer met muren eromheen, en maak ze niet massief
output-exists = Het bestaat al. Kies een andere naam, of vervang het met --force.
output-is-source = De kaart wordt van dit bestand gemaakt, dus het wordt niet vervangen. Kies een andere naam.

## Pictures

picture-unknown = Het is geen JPEG-, PNG- of WebP-afbeelding.
picture-heif = Het is een HEIC- of AVIF-foto, zoals veel telefoons die opslaan. Zet hem om naar JPEG, of stel de camera in op "Meest compatibel".
picture-damaged = De afbeelding is beschadigd of onvolledig.
picture-too-large = De afbeelding is { $width } bij { $height } pixels. De grens is { $most } megapixels, en { $side } pixels per zijde.
picture-corners-crossed = De hoeken zijn gekruist, ingedeukt of verwisseld. Ze moeten met de klok mee om het raster gaan, vanaf linksboven.

## Tracing

trace-size-unreadable = schrijf de breedte en de hoogte zoals in 34x22, elk van 1 tot { $most }
trace-corners-unreadable = schrijf acht getallen met komma's ertussen: x en y van elke hoek
trace-corner-off = De hoek { $x },{ $y } ligt ver buiten de afbeelding, die { $width } bij { $height } pixels is.
trace-no-corners = Aangenomen is dat de afbeelding op het raster is bijgesneden. Zo niet, dan klopt de kaart niet: geef --corners op.
trace-no-grid = In de afbeelding is geen raster gevonden. Hoeveel vakken heeft de kaart? Geef --size op, en ook --corners als de afbeelding niet op de kaart is bijgesneden.
trace-size-assumed = In de afbeelding is geen raster gevonden, dus is 34x22 aangenomen. Klopt dat niet, geef dan --size op.
trace-size-contradicted = Het raster in de afbeelding lijkt { $shown } te zijn, niet { $given }.
trace-too-coarse = De vakken zijn smaller dan { $least } pixels, te klein om over te trekken. Controleer de grootte en de hoeken, of maak een scherpere foto.
trace-coarse = De vakken zijn smaller dan { $least } pixels, dus dunne omlijningen kunnen zijn gemist. Controleer de hele kaart, of gebruik een grotere afbeelding.
trace-meaning-wall = Muur
trace-meaning-door = Deur
trace-meaning-nothing = Geen omlijning
trace-doubt-wall = Staat er een muur { $place }?
trace-doubt-door = Zit er een deur { $place }?
trace-doubt-terrain = Is { $at } omlijnd als "{ $terrain }"?
trace-doubt = { $question } { $cause }
trace-cause-faint = De lijn is vaag.
trace-cause-ink = De kleur kan ook "{ $other }" betekenen.
trace-cause-gap = De muur is daar onderbroken.
trace-cause-unclosed = Een ruimte sluit daar niet.
trace-cause-no-wall = De lijn heeft de kleur van een deur, maar zit niet in een muur.

## Universal VTT

import-done = De kaart is opgeslagen als { $file }.
import-census = { $width } bij { $height } vakken, met { $walls ->
    [one] één muurstuk
   *[other] { $walls } muurstukken
}, { $doors ->
    [one] één deur
   *[other] { $doors } deuren
} en { $terrain ->
    [one] één terreinvak
   *[other] { $terrain } terreinvakken
}.
uvtt-not-json = Het is geen Universal VTT-bestand, want het is geen JSON: { $cause }.
uvtt-not-a-map = Het is geen Universal VTT-kaart: { $cause }.
uvtt-cut-short = Het bestand is onvolledig. Exporteer of download het opnieuw.
uvtt-too-many = Het bevat meer waarden dan een kaart ooit nodig heeft: de grens is ongeveer { $most } punten.
uvtt-too-long = De lijnen zijn langer dan een kaart ooit nodig heeft: de grens is in totaal { $most } vakken.
uvtt-empty = Het bestand is leeg.
uvtt-size = De kaart is { $width } bij { $height } vakken. Elke zijde moet van 1 tot { $most } zijn.
uvtt-walls-clipped = { $count ->
    [one] Eén stuk muur lag geheel of deels buiten de kaart en is afgesneden.
   *[other] { $count } stukken muur lagen geheel of deels buiten de kaart en zijn afgesneden.
}
uvtt-walls-snapped = { $count ->
    [one] Eén stuk muur lag naast de rasterlijnen en is erop gezet.
   *[other] { $count } stukken muur lagen naast de rasterlijnen en zijn erop gezet.
}
uvtt-walls-empty = { $count ->
    [one] Eén stuk muur had geen lengte en is weggelaten.
   *[other] { $count } stukken muur hadden geen lengte en zijn weggelaten.
}
uvtt-doors-clipped = { $count ->
    [one] Eén deur lag buiten de kaart en is weggelaten.
   *[other] { $count } deuren lagen buiten de kaart en zijn weggelaten.
}
uvtt-doors-snapped = { $count ->
    [one] Eén deur is op het raster gezet, bij { $squares }.
   *[other] { $count } deuren zijn op het raster gezet, bij { $squares }.
}
uvtt-doors-dropped = { $count ->
    [one] Eén deur of raam had geen eigen rand en is weggelaten, bij { $squares }.
   *[other] { $count } deuren of ramen hadden geen eigen rand en zijn weggelaten, bij { $squares }.
}
uvtt-doors-open = { $count ->
    [one] Eén deur wordt opengehouden en is misschien als raam bedoeld, bij { $squares }.
   *[other] { $count } deuren worden opengehouden en zijn misschien als raam bedoeld, bij { $squares }.
}
uvtt-objects-ignored = { $count ->
    [one] De omlijning van één voorwerp is weggelaten.
   *[other] De omlijningen van { $count } voorwerpen zijn weggelaten.
}
uvtt-lights-dropped = { $count ->
    [one] Eén lichtbron is weggelaten.
   *[other] { $count } lichtbronnen zijn weggelaten.
}
uvtt-no-inside = De muren omsluiten niets, dus er is geen grond massief gemaakt.
uvtt-original-stale = Het bestand is gewijzigd sinds Coverline het exporteerde, dus alleen de muren en deuren zijn gelezen.
uvtt-picture-none = Het bestand heeft geen afbeelding.
uvtt-picture-dropped = De afbeelding is weggelaten. { $cause }
uvtt-picture-elsewhere = Het bestand noemt alleen de naam, "{ $path }", en er staat geen afbeelding met die naam naast.

## Exporting

export-done = { $file } is opgeslagen.
export-ending-unknown = De naam moet eindigen op .pdf, .png, .svg of .dd2vtt.
export-no-picture = De afbeelding is weggelaten. { $cause }
export-too-large = De afbeelding zou { $width } bij { $height } pixels worden, meer dan de grens van { $most } megapixels. Kies minder pixels per vak.
export-too-heavy = Het bestand zou groter zijn dan { $most } MB, en niet meer te openen. Kies minder pixels per vak.
export-empty = Er is niets om te tekenen.
export-failed = De kaart kon niet worden getekend: { $cause }.

## Printed sheets

sheet-untitled = Naamloze kaart
sheet-plan = { $count ->
    [one] Plakplan: { $width } bij { $height } vakken op één vel
   *[other] Plakplan: { $width } bij { $height } vakken op { $count } vellen
}
sheet-step-print = 1. Druk af op 100% of "ware grootte", en meet de balk onderaan een vel na.
sheet-step-cut = 2. Snijd van elk vel de boven- en linkermarge af, langs de stippellijnen tussen de snijtekens.
sheet-step-glue = 3. Plak, op nummer, elke snijrand op het buurvel, zodat hij de stippellijn daar net bedekt.
sheet-label = { $name }: vel { $number } van { $count }, vakken { $squares }
sheet-test-bar = 1 inch = 25,4 mm
