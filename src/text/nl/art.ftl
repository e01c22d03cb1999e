expected-seed = een geheel getal van 0 tot en met { $most }
