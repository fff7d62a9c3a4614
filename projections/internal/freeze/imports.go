package main

import "houserules/domain/sheet"

// imports brings in two files as one, with a chosen column, a joined name and the times of play.
func imports(t *table) {
	files := []sheet.File{
		{Name: "counted.csv", Content: []byte("Date,Player,Buy-ins,Cash-out\n2025-01-10,Ann,1,55\n2025-01-10,Bobby,2,5\n")},
		{Name: "ledger.csv", Content: []byte("player_nickname,player_id,session_start_at,session_end_at,net\n" +
			"Ann,a1,2025-02-14T20:00:00Z,2025-02-14T23:00:00Z,-250\nGus,g1,2025-02-14T20:00:00Z,2025-02-14T23:00:00Z,250\n")},
	}
	answers := sheet.Answers{sheet.Column.Of("Buy-ins"): "buy-in-count", sheet.BuyIn: "20", sheet.Name.Of("Bobby"): "Bob", sheet.Unit: "cents"}
	if t.err == nil {
		t.err = t.importFiles(files, answers)
	}
}

func (t *table) importFiles(files []sheet.File, answers sheet.Answers) error {
	book, err := t.store.Book(t.ctx)
	if err != nil {
		return err
	}
	command := t.command()
	file, err := book.ReadFiles(files, answers, command.At)
	if err != nil {
		return err
	}
	_, err = t.store.Import(t.ctx, command, file)
	return err
}
