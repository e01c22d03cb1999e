## Links

help-link = Utwórz link z całą pozycją dla sędziego w przeglądarce
help-link-shot = Otwórz link na tym strzale
help-link-move = Otwórz link na tym ruchu
help-link-site = Adres, pod którym działa strona
link-no-site = „{ $given }” nie jest adresem strony. Powinien wyglądać tak: https://example.org/coverline/
link-no-position = Ten link nie zawiera pozycji. Skopiuj go w całości, razem z tym, co jest po znaku #.
link-damaged = Ten link jest ucięty lub uszkodzony. Poproś o niego ponownie i skopiuj go w całości.
link-newer = Ten link pochodzi z nowszej wersji Coverline. Zaktualizuj program albo wczytaj stronę ponownie, mając połączenie z siecią.
link-too-large = Ta pozycja jest za duża na link: mapa może zajmować najwyżej { $most } MB.
link-map-unusable = Nie można użyć mapy z tego linku: { $cause }
link-item = Udostępnij jako link…
link-heading = Udostępnij jako link
link-site = Adres strony
link-site-hint = Link otwiera się w Coverline w przeglądarce, więc potrzebny jest adres, pod którym ta strona działa.
link-code = Kod QR linku
link-contents = Link zawiera mapę, figurki i pytanie. Nie trafia na żaden serwer. Zdjęcia i karty zostają tutaj.
link-no-code = Ta pozycja jest za duża na kod QR. Link nadal ją zawiera.
link-copy = Kopiuj link
link-copied = Skopiowano
link-close = Zamknij

## The backup

backup-make = Utwórz kopię zapasową…
backup-restore = Przywróć kopię zapasową…
backup-heading = Kopia zapasowa map, zdjęć, kart, oddziałów i gier
backup-choose = Wybierz kopię zapasową
backup-packing = Pakowanie kopii zapasowej…
backup-restored = Przywrócono kopię zapasową wraz z kartami i oddziałami. Dodane mapy: { $maps }. Dodane gry: { $games }. Niczego nie zastąpiono.
backup-left-out = Część kopii zapasowej pominięto: { $cause }
backup-too-large = Kopia zapasowa może mieć najwyżej { $most } MB, a liczba plików nie może przekroczyć { $files }.
backup-damaged = Ta kopia zapasowa jest ucięta lub uszkodzona.
backup-is-none = Ten plik zip nie jest kopią zapasową Coverline.
backup-newer = Ta kopia zapasowa pochodzi z nowszej wersji Coverline. Zaktualizuj program, aby ją przywrócić.
