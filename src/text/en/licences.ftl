## The notices

help-licences = Print the notices of the built-in fonts and libraries
licences-heading = Licences
licences-fonts = Built-in fonts
licences-crates = Built-in libraries. Their source is published in the Rust crates of these names
