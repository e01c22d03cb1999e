expected-seed = a whole number from 0 to { $most }
