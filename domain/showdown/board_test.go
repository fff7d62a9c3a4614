package showdown_test

import (
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

func TestTheBoardWinsAHalfThatNoPlayerBeatsItIn(t *testing.T) {
	game, err := catalogue.Build("triplets", rules.Options{"long": "on"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		board, first, second string
		want                 bool
	}{
		{"As Ks Qs Js Ts 9d 8h 7c 6d", "2c 3d 4h", "9c 9h 8d", true},
		{"Ks Qd 9h Kd Jc 8s Qh 7c 6d", "2c 3d 4h", "Kc Kh Qs", false},
	} {
		ruling, err := showdown.Judge(showdown.Table{Judging: game.Judging, Chip: 5,
			Public:     showdown.Public{Board: cards.MustParse(c.board)},
			Contenders: []showdown.Contender{{Name: "A", Down: cards.MustParse(c.first)}, {Name: "B", Down: cards.MustParse(c.second)}}})
		if err != nil || ruling.BoardWins() != c.want {
			t.Errorf("on %s, BoardWins is %t: %v %v", c.board, ruling.BoardWins(), ruling.Why, err)
		}
	}
}
