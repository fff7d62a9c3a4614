package money

import "houserules/domain/player"

// AccountKind says what an account holds.
type AccountKind string

// The kinds of account that play moves money between.
const (
	StackAccount     AccountKind = "stack"     // the chips in front of one player
	PotAccount       AccountKind = "pot"       // everything in the middle
	BankAccount      AccountKind = "bank"      // sells chips and buys them back
	UntrackedAccount AccountKind = "untracked" // absorbs recounts after hands that nobody entered
)

// Account is one place where a night's money can be.
type Account struct {
	Kind   AccountKind
	Player player.ID
}

// The accounts that belong to no player.
var (
	Pot       = Account{Kind: PotAccount}
	Bank      = Account{Kind: BankAccount}
	Untracked = Account{Kind: UntrackedAccount}
)

// Stack is the account of a player's chips.
func Stack(p player.ID) Account { return Account{Kind: StackAccount, Player: p} }

// Move takes an amount from one account and gives it to another.
type Move struct {
	From, To Account
	Amount   Cents
}

// Books holds every account's balance. Changed only by Post, they sum to zero.
type Books map[Account]Cents

// Post enters moves on both sides.
func (b Books) Post(moves ...Move) {
	for _, m := range moves {
		b[m.From] -= m.Amount
		b[m.To] += m.Amount
	}
}

// Sum adds up every balance.
func (b Books) Sum() (sum Cents) {
	for _, balance := range b {
		sum += balance
	}
	return sum
}
