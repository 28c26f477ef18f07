package game

import (
	"errors"
	"fmt"
)

// Promote makes the node its parent's first child. The others keep their order.
func (n *Node) Promote() {
	if parent := n.parent; parent != nil && n.game != nil && parent.firstChild != n {
		n.unlink()
		n.nextSibling, parent.firstChild = parent.firstChild, n
	}
}

// PromoteToMainLine promotes the node and every node before it.
func (n *Node) PromoteToMainLine() {
	for ; n != nil && n.game != nil; n = n.parent {
		n.Promote()
	}
}

// Delete removes the node's move and all that follows it. The next variation, if
// there is one, takes its place. A removed node can be read, but not played on.
func (n *Node) Delete() error {
	if err := n.checkEditable(); err != nil {
		return err
	}
	if n.parent == nil {
		return errors.New("the root has no move to delete")
	}
	n.cutOut()
	return nil
}

// DeleteAfter removes all that follows the node, variations included.
func (n *Node) DeleteAfter() error {
	if err := n.checkEditable(); err != nil {
		return err
	}
	for n.firstChild != nil {
		n.firstChild.cutOut()
	}
	return nil
}

// DeleteBefore makes the node the root: its position becomes the game's set-up, and
// only what follows it stays. Earlier positions no longer count for repetition.
func (n *Node) DeleteBefore() error {
	if err := n.checkEditable(); err != nil || n.parent == nil {
		return err
	}
	start, err := FromFEN(n.position.Variant(), n.position.FEN())
	if err != nil {
		return fmt.Errorf("a game cannot begin here: %w", err)
	}
	g := n.game
	n.unlink()
	g.root.walk(func(old *Node) { old.game = nil })
	g.root = n
	n.parent, n.position, n.CommentBefore, n.NAGs = nil, start, "", nil
	n.walk(func(later *Node) {
		if later != n {
			later.position = later.parent.position.after(later.position.last)
		}
	})
	return nil
}

// Graft adds a copy of a move, with its notes and all that follows it, as the node's
// last child, and returns that. The move may come from another game, as long as
// every move is legal here. After an error the game is as it was.
func (n *Node) Graft(branch *Node) (*Node, error) {
	if branch.parent == nil {
		return nil, errors.New("the root has no move to graft")
	}
	// The branch may hold n itself, and would then grow while it is read.
	top, err := n.replay(branch.copyTree(nil, nil))
	if err != nil && top != nil {
		n.takeBackNewest()
		top = nil
	}
	return top, err
}

// replay returns the child that it added, even if a later move fails.
func (n *Node) replay(branch *Node) (child *Node, err error) {
	if m := branch.position.LastMove(); m.IsNull() {
		child, err = n.Pass()
	} else {
		child, err = n.Apply(m)
	}
	if err != nil {
		return nil, err
	}
	child.copyNotes(branch)
	for next := branch.firstChild; next != nil && err == nil; next = next.nextSibling {
		_, err = child.replay(next)
	}
	return child, err
}

// cutOut leaves the node its parent, so that its move can still be written.
func (n *Node) cutOut() {
	n.unlink()
	n.walk(func(gone *Node) { gone.game = nil })
}

func (n *Node) walk(visit func(*Node)) {
	visit(n)
	for child := n.firstChild; child != nil; child = child.nextSibling {
		child.walk(visit)
	}
}

func (n *Node) copyTree(g *Game, parent *Node) *Node {
	twin := &Node{game: g, position: n.position, parent: parent}
	twin.copyNotes(n)
	for child := n.firstChild; child != nil; child = child.nextSibling {
		twin.appendChild(child.copyTree(g, twin))
	}
	return twin
}
