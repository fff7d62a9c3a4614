// Package chips fits amounts to the table's smallest chip.
package chips

import "houserules/domain/money"

// RoundUp returns the least amount in whole chips that is no less.
func RoundUp(amount, chip money.Cents) money.Cents { return amount + (chip-amount%chip)%chip }
