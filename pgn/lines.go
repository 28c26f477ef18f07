package pgn

import (
	"bufio"
	"bytes"
	"io"
)

// pieceLength is the most of one line that is read at a time.
const pieceLength = 2 * MaxTagLength

// lines hands out the input a line at a time, and a very long line in pieces.
type lines struct {
	scanner *bufio.Scanner
	// rest is the unread part of the current line, without its line end.
	rest string
	// number counts lines from 1.
	number int
	// unfinished is set if the line goes on after rest.
	unfinished bool
}

func (l *lines) open(r io.Reader) {
	l.scanner = bufio.NewScanner(r)
	l.scanner.Buffer(make([]byte, 2*pieceLength), 2*pieceLength)
	l.scanner.Split(l.split)
}

// split ends a line at LF, CRLF or CR.
func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line = data[:min(len(data), pieceLength)]
	for _, lineEnd := range [...]byte{'\n', '\r'} {
		if end := bytes.IndexByte(line, lineEnd); end >= 0 {
			line = line[:end]
		}
	}
	after := data[len(line):]
	switch {
	case len(data) == 0, !atEOF && (len(after) == 0 || string(after) == "\r"):
		return 0, nil, nil
	case bytes.HasPrefix(after, []byte("\r\n")):
		l.unfinished, advance = false, 2
	case len(after) == 0:
		l.unfinished = false
	case after[0] == '\n' || after[0] == '\r':
		l.unfinished, advance = false, 1
	default:
		l.unfinished = true
	}
	return len(line) + advance, line, nil
}

func (l *lines) dropLine() {
	for l.rest = ""; l.unfinished; l.rest = "" {
		l.extend()
	}
}

// nextLine drops what is left of the line and reports whether there is another.
func (l *lines) nextLine() bool {
	if l.dropLine(); !l.scanner.Scan() {
		return false
	}
	l.rest = l.scanner.Text()
	l.number++
	return true
}

// extend adds the next piece of an unfinished line to rest.
func (l *lines) extend() {
	if l.unfinished = false; l.scanner.Scan() {
		l.rest += l.scanner.Text()
	}
}

// topUp sees to it that rest holds the whole of any tag or word that begins it.
func (l *lines) topUp() {
	if l.unfinished && len(l.rest) <= MaxTagLength {
		l.extend()
	}
}
