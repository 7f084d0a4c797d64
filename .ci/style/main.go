// Style checks two rules that golangci-lint has no linter for: no if or switch hides
// an effect in its header, and no type in p2p or ui has too many methods.
//
//	go run ./.ci/style FILE...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxMethods is about as many as a reader can keep in mind.
const maxMethods = 60

func main() {
	c := newChecker()
	for _, name := range os.Args[1:] {
		source, err := os.ReadFile(name)
		if err == nil {
			err = c.check(name, source)
		}
		if err != nil {
			c.findings = append(c.findings, err.Error())
		}
	}
	findings := c.finish()
	for _, finding := range findings {
		fmt.Fprintln(os.Stderr, finding)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

type checker struct {
	files    *token.FileSet
	methods  map[string]int // by folder and type
	findings []string
}

func newChecker() *checker { return &checker{files: token.NewFileSet(), methods: map[string]int{}} }

func (c *checker) check(name string, source []byte) error {
	file, err := parser.ParseFile(c.files, name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	counted := (strings.HasPrefix(name, "p2p/") || strings.HasPrefix(name, "ui/")) && !strings.HasSuffix(name, "_test.go")
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.IfStmt:
			c.checkHeader(n.Init)
		case *ast.SwitchStmt:
			c.checkHeader(n.Init)
		case *ast.FuncDecl:
			if counted && n.Recv != nil {
				c.methods[filepath.Dir(name)+"."+firstName(n.Recv.List[0].Type)]++
			}
		}
	}
	return nil
}

// checkHeader allows a header to declare variables, and nothing else.
func (c *checker) checkHeader(header ast.Stmt) {
	assignment, assigns := header.(*ast.AssignStmt)
	declares := assigns && assignment.Tok == token.DEFINE
	if header != nil && !declares {
		c.findings = append(c.findings, fmt.Sprint(c.files.Position(header.Pos()), ": give this effect a line of its own"))
	}
}

// firstName returns T for a receiver such as *T[E].
func firstName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

func (c *checker) finish() []string {
	for _, name := range slices.Sorted(maps.Keys(c.methods)) {
		if n := c.methods[name]; n > maxMethods {
			c.findings = append(c.findings, fmt.Sprintf("%s has %d methods: split it, so that it has at most %d", name, n, maxMethods))
		}
	}
	return c.findings
}
