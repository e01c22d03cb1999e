expected-seed = liczba całkowita od 0 do { $most }
