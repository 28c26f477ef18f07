package game

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

// lazyPattern spares the engine, which links this package for its books, the cost at start-up.
func lazyPattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// commandPattern matches a command that is embedded in a comment, such as [%clk 0:05:00].
var commandPattern = lazyPattern(`\[%(\w+)\s+([^\]]*)\]`)

// findCommand returns the submatch indices of a command in the comment, or nil.
func (n *Node) findCommand(name string) []int {
	for _, at := range commandPattern().FindAllStringSubmatchIndex(n.Comment, -1) {
		if n.Comment[at[2]:at[3]] == name {
			return at
		}
	}
	return nil
}

// Command returns the value of a command in the node's Comment: for "eval" and
// "[%eval 0.17]", it is "0.17".
func (n *Node) Command(name string) (value string, ok bool) {
	at := n.findCommand(name)
	if at == nil {
		return "", false
	}
	return strings.TrimSpace(n.Comment[at[4]:at[5]]), true
}

// SetCommand adds or replaces a command in the node's Comment, or removes it if the
// value is empty. The name must be one word, and the value cannot hold a "]".
func (n *Node) SetCommand(name, value string) error {
	command := commandText(name, value)
	if parts := commandPattern().FindStringSubmatch(command); parts == nil || parts[0] != command || parts[1] != name {
		return fmt.Errorf("%.80q is not a command: want one word for a name, and no ] in the value", command)
	}
	if value == "" {
		command = ""
	}
	n.replaceCommand(name, command)
	return nil
}

func commandText(name, value string) string { return "[%" + name + " " + value + "]" }

func (n *Node) replaceCommand(name, command string) {
	switch at := n.findCommand(name); {
	case at == nil:
		n.Comment = strings.TrimSpace(n.Comment + " " + command)
	case command == "":
		n.Comment = strings.TrimSpace(strings.TrimSuffix(n.Comment[:at[0]], " ") + n.Comment[at[1]:])
	default:
		n.Comment = n.Comment[:at[0]] + command + n.Comment[at[1]:]
	}
}

// Clock returns the mover's time left after the move, from the command %clk.
func (n *Node) Clock() (left time.Duration, ok bool) { return n.timeCommand("clk") }

// SetClock records the mover's time left, to the millisecond.
func (n *Node) SetClock(left time.Duration) { n.setTimeCommand("clk", left) }

// Elapsed returns the time that the move took, from the command %emt.
func (n *Node) Elapsed() (took time.Duration, ok bool) { return n.timeCommand("emt") }

// SetElapsed records the time that the move took, to the millisecond.
func (n *Node) SetElapsed(took time.Duration) { n.setTimeCommand("emt", took) }

// timePattern matches h:mm:ss, m:ss and plain seconds.
var timePattern = lazyPattern(`^(?:(?:(\d+):)?(\d+):)?(\d+(?:\.\d+)?)$`)

func (n *Node) timeCommand(name string) (time.Duration, bool) {
	value, _ := n.Command(name)
	// Some programs wrap lines in the middle of a time.
	parts := timePattern().FindStringSubmatch(strings.Join(strings.Fields(value), ""))
	if parts == nil {
		return 0, false
	}
	d, err := time.ParseDuration("0" + parts[1] + "h0" + parts[2] + "m" + parts[3] + "s")
	return d, err == nil
}

func (n *Node) setTimeCommand(name string, d time.Duration) {
	ms := max(0, d).Milliseconds()
	text := fmt.Sprintf("%d:%02d:%02d.%03d", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
	n.replaceCommand(name, commandText(name, strings.TrimSuffix(strings.TrimRight(text, "0"), ".")))
}
