## Setting up a position

new-position = Nieuwe stand
new-position-on = Nieuwe stand op { $name }
prompt-figures = Klik op een vak voor elk karakter, eerst de ene kant en dan de andere. Klik daarna op de aanvaller en op zijn doelwit.
    .finger = Tik op een vak voor elk karakter, eerst de ene kant en dan de andere. Tik daarna op de aanvaller en op zijn doelwit.
doors-how = Klik op een deur op het bord om die open of dicht te houden, of kies een vak ernaast om die hier te zien.
    .finger = Tik op een deur op het bord om die open of dicht te houden, of kies een vak ernaast om die hier te zien.

## The readings that a verdict rests on

reading-touching = Berust op een interpretatie: een rakende lijn. Als raken als doorkruisen telde, { $then }.
reading-fence = Berust op een interpretatie: een afgeschermde hoek. Als muren de hoek van de aanvaller niet afschermden, { $then }.
reading-door = Berust op een interpretatie: een deur die vanaf een hoek opengaat. Als ze zo niet openging, { $then }.
reading-door-off = Berust op een interpretatie: een deur die vanaf een hoek opengaat. Als ze zo wel openging, { $then }.
reading-tie = Berust op een interpretatie: even dichtbije vijanden. Als gelijke afstand niet telde, { $then }.
reading-diagonal = Berust op een interpretatie: een schuine stap langs vijanden of putten. Als die de stap beletten, { $then }.
reading-bevel-cover = Berust op een interpretatie: een schuine hoek. Als die ook voor dekking schuin was, { $then }.
reading-bevel-blocks = Berust op een interpretatie: een schuine hoek. Als die de schuine stap niet toeliet, { $then }.
reading-bevel-allows = Berust op een interpretatie: een schuine hoek. Als die de schuine stap altijd toeliet, { $then }.
reading-no-squeeze = Berust op een interpretatie: wringen. Als het karakter zich hier niet door kon wringen, { $then }.
reading-free-squeeze = Berust op een interpretatie: wringen. Als het karakter zich langs elke hoek kon wringen, { $then }.
then-unseen = zou er geen gezichtslijn zijn
then-seen = zou het doelwit in zicht zijn
then-seen-in-cover = zou het doelwit in zicht zijn, met dekking
then-cover = zou er dekking zijn
then-no-cover = zou er geen dekking zijn
then-range = zou de afstand { $range } zijn
then-no-range = zou er geen afstand zijn
then-legal = zou het een geldig doelwit zijn
then-illegal = zou het geen geldig doelwit zijn
then-impossible = zou de verplaatsing niet kunnen
then-cost = zou de verplaatsing { $cost } kosten
then-attacks = { $count ->
    [0] zou er geen gelegenheidsaanval zijn
    [one] zou er één gelegenheidsaanval zijn
   *[other] zouden er { $count } gelegenheidsaanvallen zijn
}
