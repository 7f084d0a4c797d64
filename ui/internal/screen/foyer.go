package screen

// A Foyer is all that a browser can show, in one language, while its engine downloads.
type Foyer struct {
	// Each is a Home, so the field for the name stays in place when the engine's own follows.
	Scanned   Page
	Asked     Page // the guest is to be seated once the engine runs
	Tableless Page // on a site, with no table scanned

	Sheets []FoyerSheet // How to play
}

// A FoyerSheet is a sheet, and the action that opens it.
type FoyerSheet struct {
	Opener Action
	Sheet  Sheet
}
