package pgn

import (
	"bufio"
	"io"
	"strings"
)

// lines hands out the input a line at a time, and a very long line in pieces. Lines
// are cut from blocks of the input, which costs less than a string for each.
type lines struct {
	scanner *bufio.Scanner
	// block is the input that has been fetched but not handed out, and hasCR is set if it held a CR.
	block string
	hasCR bool
	// text is the current line, without its line end, and read is how much of it has been used.
	text string
	read int
	// unfinished is set if the line may go on after text.
	unfinished bool
	// number counts lines from 1.
	number int
}

func (l *lines) open(r io.Reader) {
	l.scanner = bufio.NewScanner(r)
	l.scanner.Split(splitBlocks)
}

// splitBlocks takes all that has come, but never half of a CRLF.
func splitBlocks(data []byte, atEOF bool) (advance int, block []byte, err error) {
	if advance = len(data); advance > 0 && data[advance-1] == '\r' && !atEOF {
		advance--
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

// nextPiece returns the input up to the next LF, CRLF or CR, or to the end of the block.
func (l *lines) nextPiece() (piece string, ok bool) {
	if l.unfinished = false; l.block == "" {
		if !l.scanner.Scan() {
			return "", false
		}
		l.block = l.scanner.Text()
		l.hasCR = strings.Contains(l.block, "\r")
	}
	piece, rest := l.block, ""
	if end := strings.IndexByte(piece, '\n'); end >= 0 {
		piece, rest = piece[:end], piece[end+1:]
	}
	if l.hasCR {
		if end := strings.IndexByte(piece, '\r'); end >= 0 {
			piece, rest = piece[:end], strings.TrimPrefix(l.block[end+1:], "\n")
		}
	}
	l.block, l.unfinished = rest, len(piece) == len(l.block)
	return piece, true
}

// rest returns the unread part of the line.
func (l *lines) rest() string { return l.text[l.read:] }

func (l *lines) dropLine() {
	for l.read = len(l.text); l.unfinished; {
		l.nextPiece()
	}
}

// nextLine drops what is left of the line and reports whether there is another.
func (l *lines) nextLine() (ok bool) {
	l.dropLine()
	l.text, ok = l.nextPiece()
	l.read = 0
	if ok {
		l.number++
	}
	l.topUp()
	return ok
}

// extend adds the next piece of an unfinished line.
func (l *lines) extend() {
	piece, _ := l.nextPiece()
	l.text, l.read = l.rest()+piece, 0
}

// topUp sees to it that the rest holds the whole of any tag or word that begins it.
func (l *lines) topUp() {
	for l.unfinished && len(l.text)-l.read <= MaxTagLength {
		l.extend()
	}
}
