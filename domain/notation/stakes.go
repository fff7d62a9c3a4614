package notation

import (
	"slices"
	"strconv"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// setting is one key=value of a stakes line, bound to its field.
type setting struct {
	key   string
	write func() string
	read  func(string) error
}

func settings(s *rules.Stakes) []setting {
	return []setting{
		textSetting("limit", &s.Limit), amountSetting("small", &s.Small), amountSetting("big", &s.Big),
		amountSetting("ante", &s.Ante), switchSetting("dealer-antes", &s.DealerAntes), listSetting("dead-antes", &s.DeadAntes),
		listSetting("blinds", &s.Blinds), listSetting("posts", &s.Posts), amountSetting("bring-in", &s.BringIn),
		{"raises", func() string { return strconv.Itoa(s.Raises) }, func(value string) (err error) {
			s.Raises, err = strconv.Atoi(value)
			if err != nil {
				return refusal.Invalidf("%.24q is not a number of raises", value)
			}
			return nil
		}},
		switchSetting("no-check-raise", &s.NoCheckRaise), switchSetting("burn", &s.Burn),
		amountSetting("chip", &s.Chip), textSetting("currency", &s.Currency),
	}
}

func textSetting[T ~string](key string, field *T) setting {
	return setting{key, func() string { return string(*field) }, func(value string) error { *field = T(value); return nil }}
}

func amountSetting(key string, field *money.Cents) setting {
	return setting{key, func() string { return field.Decimal() }, func(value string) (err error) {
		*field, err = money.Parse(value)
		return err
	}}
}

func switchSetting(key string, field *bool) setting {
	return setting{key, func() string { return map[bool]string{true: "on", false: "off"}[*field] }, func(value string) error {
		*field = value == "on"
		if !*field && value != "off" {
			return refusal.Invalidf("%s is on or off, not %.24q", key, value)
		}
		return nil
	}}
}

func listSetting(key string, field *[]money.Cents) setting {
	write := func() string { return strings.Join(list.Map(*field, money.Cents.Decimal), "/") }
	return setting{key, write, func(value string) error {
		*field = nil
		for part := range strings.SplitSeq(value, "/") {
			amount, err := money.Parse(part)
			if err != nil {
				return err
			}
			*field = append(*field, amount)
		}
		return nil
	}}
}

func readStakes(stakes *rules.Stakes, args statement) error {
	all := settings(stakes)
	for _, arg := range args {
		key, value, _ := strings.Cut(arg.text, "=")
		i := slices.IndexFunc(all, func(s setting) bool { return strings.EqualFold(s.key, key) })
		if i < 0 {
			keys := list.Map(all, func(s setting) string { return s.key })
			return refusal.Invalidf("%.24q is not one of the stakes: %s", key, words.Or(keys))
		}
		if err := all[i].read(value); err != nil {
			return err
		}
	}
	return nil
}

// writeStakes writes what differs from the default stakes.
func writeStakes(stakes rules.Stakes) string {
	usual := rules.DefaultStakes()
	if stakes.Currency == money.Dollars {
		stakes.Currency = ""
	}
	var parts []string
	defaults := settings(&usual)
	for i, s := range settings(&stakes) {
		if s.write() != defaults[i].write() {
			parts = append(parts, s.key+"="+quoteIfNeeded(s.write()))
		}
	}
	return strings.Join(parts, " ")
}
