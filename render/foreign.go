package render

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// A foreignSVG is another's drawing, written anew from the elements and attributes
// that draw. It goes into a picture as an image, so that its ids and style sheets
// cannot reach ours, and a browser would run nothing in it.
type foreignSVG struct {
	// root holds the outermost element's attributes.
	root, content string
}

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	xlinkSpace = "http://www.w3.org/1999/xlink"
)

var (
	drawingElements = strings.Fields(`svg g defs symbol use switch path rect circle ellipse line polyline polygon text tspan
		image style linearGradient radialGradient stop pattern clipPath mask marker filter feBlend feColorMatrix
		feComponentTransfer feComposite feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge
		feMergeNode feMorphology feOffset feDiffuseLighting feSpecularLighting feDistantLight fePointLight feSpotLight
		feTurbulence feDisplacementMap`)

	innerLink = regexp.MustCompile(`^\s*(#|data:image/(png|jpeg|gif|webp);base64,)`)
	innerURL  = regexp.MustCompile(`(?i)url\(\s*['"]?#`)
	// A backslash could spell any of the others.
	outerCSS = regexp.MustCompile(`(?i)(url|src|image|image-set)\(|@import|\\`)
	length   = regexp.MustCompile(`^\s*([0-9.]+)(px)?\s*$`)
)

func readForeignSVG(r io.Reader) (*foreignSVG, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var c svgCopier
	for !c.done {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("not an SVG drawing")
		}
		if err != nil {
			return nil, err
		}
		if err := c.copy(token); err != nil {
			line, _ := d.InputPos()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
	return &foreignSVG{c.root, c.content.String()}, nil
}

type svgCopier struct {
	root    string
	content strings.Builder
	// text gathers an element's words, which comments and CDATA may cut anywhere.
	text []byte
	// depth counts the open elements, and dropped those of them that are left out.
	depth, dropped int
	done           bool
}

func (c *svgCopier) copy(token xml.Token) error {
	switch t := token.(type) {
	case xml.CharData:
		if c.depth > 0 && c.dropped == 0 {
			c.text = append(c.text, t...)
		}
	case xml.StartElement:
		return c.open(t)
	case xml.EndElement:
		return c.close(t)
	}
	return nil
}

func (c *svgCopier) open(element xml.StartElement) error {
	name := element.Name.Local
	switch c.depth++; {
	case c.depth == 1 && name != "svg":
		return fmt.Errorf("not an SVG drawing: it begins with <%.40s>", name)
	case strings.EqualFold(name, "script"):
		return errors.New("a piece may not hold a script")
	case c.depth > 1 && (c.dropped > 0 || element.Name.Space != svgSpace && element.Name.Space != "" || !slices.Contains(drawingElements, name)):
		c.dropped++ // Such as an editor's notes.
		return nil
	case c.depth == 1:
		element.Attr = scalable(element.Attr)
	}
	attributes, err := copyAttributes(element.Attr)
	if c.depth == 1 {
		c.root = attributes
		return err
	}
	err = errors.Join(err, c.flushText())
	fmt.Fprintf(&c.content, "<%s%s>", name, attributes)
	return err
}

func (c *svgCopier) close(element xml.EndElement) error {
	if c.depth--; c.dropped > 0 {
		c.dropped--
		return nil
	}
	err := c.flushText()
	if c.done = c.depth == 0; !c.done {
		fmt.Fprintf(&c.content, "</%s>", element.Name.Local)
	}
	return err
}

func (c *svgCopier) flushText() error {
	text := string(c.text)
	c.text = c.text[:0]
	c.content.WriteString(string(when(strings.TrimSpace(text) != "", Text(text))))
	return checkCSS(text)
}

func copyAttributes(attributes []xml.Attr) (string, error) {
	var text strings.Builder
	seen := map[string]bool{"xmlns": true}
	for _, a := range attributes {
		name := a.Name.Local
		switch {
		case seen[name] || strings.Contains(name, ":") || a.Name.Space != "" && (a.Name.Space != xlinkSpace || name != "href"):
			continue
		case strings.HasPrefix(strings.ToLower(name), "on"):
			return "", fmt.Errorf("a piece may not hold a script, as %.40s does", name)
		case name == "href" && !innerLink.MatchString(a.Value):
			return "", fmt.Errorf("a piece may not refer to anything outside itself, as %.80q does", a.Value)
		}
		if err := checkCSS(a.Value); err != nil {
			return "", err
		}
		seen[name] = true
		fmt.Fprintf(&text, ` %s%s="%s"`, when(name == "href", "xlink:"), name, Text(a.Value))
	}
	return text.String(), nil
}

func checkCSS(text string) error {
	if found := outerCSS.FindString(innerURL.ReplaceAllString(text, " ")); found != "" {
		return fmt.Errorf("a piece may not refer to anything outside itself, as %q may", found)
	}
	return nil
}

// scalable adds a viewBox for a drawing that has only a size. One that it has comes first, and wins.
func scalable(attributes []xml.Attr) []xml.Attr {
	size := map[string]string{}
	for _, a := range attributes {
		if number := length.FindStringSubmatch(a.Value); number != nil {
			size[a.Name.Local] = number[1]
		}
	}
	if size["width"] == "" || size["height"] == "" {
		return attributes
	}
	return append(attributes, xml.Attr{Name: xml.Name{Local: "viewBox"}, Value: "0 0 " + size["width"] + " " + size["height"]})
}

var blackOrWhite = regexp.MustCompile(`(?i)\b(fill|stroke)(="|\s*:\s*)(#000000|#000|black|#ffffff|#fff|white)\b`)

// recolored replaces pure black and white. On a light piece they are lines and body;
// on a dark one, black is body and outline, and white the details.
func (f *foreignSVG) recolored(paint Paint, light bool) *foreignSVG {
	replace := func(found string) string {
		parts := blackOrWhite.FindStringSubmatch(found)
		white := strings.ContainsAny(parts[3], "fFwW")
		color := paint.Stroke
		switch {
		case white && !light:
			color = paint.Detail
		case white || !light && strings.EqualFold(parts[1], "fill"):
			color = paint.Fill
		}
		return parts[1] + parts[2] + color
	}
	// What names no fill is black.
	root := f.root + when(!strings.Contains(f.root, ` fill="`), ` fill="#000"`)
	return &foreignSVG{blackOrWhite.ReplaceAllStringFunc(root, replace), blackOrWhite.ReplaceAllStringFunc(f.content, replace)}
}

func (f *foreignSVG) document() string {
	return fmt.Sprintf(`<svg xmlns=%q xmlns:xlink=%q%s>%s</svg>`, svgSpace, xlinkSpace, f.root, f.content)
}

func (f *foreignSVG) image() Markup {
	return markupf(`<image width="100" height="100" href="data:image/svg+xml;base64,%s"/>`, base64.StdEncoding.EncodeToString([]byte(f.document())))
}
