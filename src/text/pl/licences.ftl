## The notices

help-licences = Wypisz licencje wbudowanych czcionek i bibliotek
licences-heading = Licencje
licences-fonts = Wbudowane czcionki
licences-crates = Wbudowane biblioteki. Ich kod źródłowy jest opublikowany w pakietach Rusta o tych nazwach
