package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A reader takes the header of an if or a switch for a question, and overlooks a change of state
// there. So its init statement may only declare variables, or assign to err and _.
func TestNoIfOrSwitchHeaderChangesState(t *testing.T) {
	const moduleRoot = "../.."
	fileSet := token.NewFileSet()
	parsed := 0
	err := filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != moduleRoot && holdsNoSource(entry.Name()) {
			return filepath.SkipDir
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(fileSet, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		parsed++
		for _, statement := range headersThatChangeState(file) {
			t.Errorf("%s: move this statement out of the header, to a line of its own", fileSet.Position(statement.Pos()))
		}
		return nil
	})
	if err != nil || parsed == 0 {
		t.Fatalf("parsed %d files: %v", parsed, err)
	}
}

func TestAHeaderThatChangesStateIsFound(t *testing.T) {
	for statement, want := range map[string]int{
		"if ok {}":                       0,
		"if x, err := f(); err != x {}":  0,
		"if _, err = f(); err != nil {}": 0,
		"switch x := f(); x {}":          0,
		"if x, err = f(); err != nil {}": 1,
		"if r.err = f(); ok {}":          1,
		"if n++; ok {}":                  1,
		"if n += 2; ok {}":               1,
		"if g(); ok {}":                  1,
		"if c <- 1; ok {}":               1,
		"if ok {} else if n--; ok {}":    1,
		"switch x = f(); x {}":           1,
		"switch x = f(); x.(type) {}":    1,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() { "+statement+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(headersThatChangeState(file)); got != want {
			t.Errorf("%s: found %d, want %d", statement, got, want)
		}
	}
}

func holdsNoSource(folder string) bool {
	return strings.HasPrefix(folder, ".") || folder == "node_modules" || folder == "testdata"
}

func headersThatChangeState(file *ast.File) []ast.Stmt {
	var found []ast.Stmt
	for node := range ast.Preorder(file) {
		var init ast.Stmt
		switch node := node.(type) {
		case *ast.IfStmt:
			init = node.Init
		case *ast.SwitchStmt:
			init = node.Init
		case *ast.TypeSwitchStmt:
			init = node.Init
		}
		if init != nil && changesState(init) {
			found = append(found, init)
		}
	}
	return found
}

func changesState(init ast.Stmt) bool {
	assignment, ok := init.(*ast.AssignStmt)
	if !ok {
		return true
	}
	if assignment.Tok == token.DEFINE {
		return false
	}
	return slices.ContainsFunc(assignment.Lhs, func(target ast.Expr) bool {
		name, ok := target.(*ast.Ident)
		return !ok || name.Name != "err" && name.Name != "_"
	})
}
