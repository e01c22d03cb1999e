## The notices

help-licences = Toon de licenties van de ingebouwde lettertypen en bibliotheken
licences-heading = Licenties
licences-fonts = Ingebouwde lettertypen
licences-crates = Ingebouwde bibliotheken. Hun broncode is gepubliceerd in de Rust-crates met deze namen
